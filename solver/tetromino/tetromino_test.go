package tetromino_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/textbook"
)

func filled(rows, cols int, value func(row, col int) int) grid.Grid {
	g := grid.New(rows, cols)
	for index := range g.Values {
		g.Values[index] = int32(value(index/cols, index%cols))
	}
	return g
}

func codeOf(err error) grid.Code {
	if e, ok := errors.AsType[*grid.Error](err); ok {
		return e.Code
	}
	return ""
}

// checkSolve holds Solve to the brute force, cell for cell, and to the textbook method.
func checkSolve(t *testing.T, g grid.Grid) tetromino.Result {
	t.Helper()
	result, err := tetromino.Solve(g)
	cells, sum := textbook.Solve(g)
	if want := bruteForce(g); !slices.Equal(result.ByShape, want) {
		t.Fatalf("got %v (%v), want %v on\n%s", result.ByShape, err, want, boardtext.Write(g))
	}
	if len(result.ByShape) == 0 {
		if codeOf(err) != grid.NoPlacement || sum != -1 {
			t.Fatalf("nothing fits on %d × %d, but got %v and a textbook sum of %d", g.Rows, g.Cols, err, sum)
		}
		return result
	}
	placed, err := tetromino.Place(g, cells)
	if err != nil || placed.Sum != sum || result.Best.Sum != sum || result.Best != result.ByShape[0] {
		t.Fatalf("got %v; the textbook has %d at %v (%v) on\n%s", result.Best, sum, cells, err, boardtext.Write(g))
	}
	return result
}

func TestKnownAnswers(t *testing.T) {
	for want, g := range map[int]grid.Grid{
		19: grid.Of([][]int32{{1, 2, 3, 4, 5}, {5, 4, 3, 2, 1}, {2, 3, 4, 5, 6}, {6, 5, 4, 3, 2}, {1, 2, 1, 2, 1}}),
		20: filled(4, 5, func(_, col int) int { return col + 1 }),
		7:  filled(4, 10, func(row, col int) int { return 1 + (row+col)%2 }),
	} {
		if got := checkSolve(t, g).Best.Sum; got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const top = tetromino.MaxValue
	palettes := [][]int{{0}, {0, 1}, {1, 2, 3}, {0, 0, 0, 0, 0, 0, 0, 9}, {0, top}, {top - 1, top}, {1, 20, 300, 4000}}
	for trial := range 6000 {
		maxSide := 9
		if trial%40 == 0 {
			maxSide = 50
		}
		palette := palettes[random.IntN(len(palettes))]
		checkSolve(t, filled(1+random.IntN(maxSide), 1+random.IntN(maxSide), func(_, _ int) int {
			return palette[random.IntN(len(palette))]
		}))
	}
}

// checkOnlyWinner raises one piece above a level board, and expects to get it back.
func checkOnlyWinner(t *testing.T, rows, cols int, piece [4]grid.Cell, row, col int) {
	t.Helper()
	want := tetromino.Placement{Shape: classify(piece), Cells: shift(piece, row, col), Sum: 8}
	g := filled(rows, cols, func(_, _ int) int { return 1 })
	for _, cell := range want.Cells {
		g.Set(cell, 2)
	}
	if got := checkSolve(t, g).Best; got != want {
		t.Fatalf("got %v, want %v on %d × %d", got, want, rows, cols)
	}
}

func TestEachOrientationWinsInEachCorner(t *testing.T) {
	if len(orientations) != 19 {
		t.Fatalf("the oracle has %d orientations", len(orientations))
	}
	for _, piece := range orientations {
		height, width := extent(piece)
		for _, size := range [][2]int{{height, width}, {4, 4}, {7, 8}, {9, 6}, {4, tetromino.MaxSide}} {
			rows, cols := size[0], size[1]
			for _, corner := range [][2]int{{0, 0}, {0, cols - width}, {rows - height, 0}, {rows - height, cols - width}} {
				checkOnlyWinner(t, rows, cols, piece, corner[0], corner[1])
			}
		}
	}
}

// The scan cuts the board into strips, so a piece must also be found across their seams.
func TestEachOrientationWinsEverywhere(t *testing.T) {
	const rows, cols = 6, 13
	for _, piece := range orientations {
		height, width := extent(piece)
		for row := range rows - height + 1 {
			for col := range cols - width + 1 {
				checkOnlyWinner(t, rows, cols, piece, row, col)
			}
		}
	}
}

func TestThinBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	value := func(_, _ int) int { return random.IntN(tetromino.MaxValue + 1) }
	for _, short := range []int{1, 2, 3} {
		for _, long := range []int{1, 2, 3, 4, 5, 998, 999, tetromino.MaxSide} {
			checkSolve(t, filled(short, long, value))
			checkSolve(t, filled(long, short, value))
		}
	}
}

func TestLargestBoard(t *testing.T) {
	const side = tetromino.MaxSide
	g := filled(side, side, func(_, _ int) int { return tetromino.MaxValue - 1 })
	want := tetromino.Placement{Shape: tetromino.O, Sum: 4 * tetromino.MaxValue,
		Cells: shift([4]grid.Cell{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}}, side-2, side-2)}
	for _, cell := range want.Cells {
		g.Set(cell, tetromino.MaxValue)
	}
	if got, err := tetromino.Solve(g); err != nil || got.Best != want {
		t.Errorf("got %v (%v), want %v", got.Best, err, want)
	}
}

func TestSolveRefusesBadSizes(t *testing.T) {
	for _, test := range []struct {
		board grid.Grid
		want  grid.Code
	}{
		{grid.Grid{}, grid.BadSize},
		{grid.Grid{Rows: -2, Cols: -2, Values: make([]int32, 4)}, grid.BadSize},
		{grid.New(tetromino.MaxSide+1, 1), grid.BadSize},
		{grid.New(1, tetromino.MaxSide+1), grid.BadSize},
		{grid.Grid{Rows: 2, Cols: 2, Values: make([]int32, 5)}, grid.BadLength},
	} {
		if _, err := tetromino.Solve(test.board); codeOf(err) != test.want {
			t.Errorf("%d × %d: got %v, want %s", test.board.Rows, test.board.Cols, err, test.want)
		}
	}
}

func TestSolveRefusesABadValueInAnyCell(t *testing.T) {
	for _, value := range []int32{-1 << 31, -1, tetromino.MaxValue + 1, 1 << 21, 1<<31 - 1} {
		for _, cols := range []int{1, 2, 13, 14, 15} {
			for index := range 3 * cols {
				g := grid.New(3, cols)
				g.Values[index] = value
				if _, err := tetromino.Solve(g); codeOf(err) != grid.BadValue {
					t.Fatalf("%d at %v of 3 × %d: got %v", value, g.CellAt(index), cols, err)
				}
			}
		}
	}
}

func TestBeyondClassic(t *testing.T) {
	sides, values := grid.Range{Of: grid.Side, Min: 4, Max: 500}, grid.Range{Of: grid.Value, Min: 1, Max: 1000}
	for _, test := range []struct {
		rows, cols, lastValue int
		want                  []grid.Range
	}{
		{4, 500, 1000, nil},
		{3, 4, 1, []grid.Range{sides}},
		{4, 501, 1, []grid.Range{sides}},
		{4, 4, 0, []grid.Range{values}},
		{501, 4, 1001, []grid.Range{sides, values}},
	} {
		g := filled(test.rows, test.cols, func(_, _ int) int { return 1 })
		g.Values[len(g.Values)-1] = int32(test.lastValue)
		if got := tetromino.BeyondClassic(g); !slices.Equal(got, test.want) {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
