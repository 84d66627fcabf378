package tetromino_test

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
)

// Every list of four cells, so every order and every repeat.
func TestPlaceAcceptsExactlyTheTetrominoes(t *testing.T) {
	g := filled(4, 4, func(row, col int) int { return 1 << (4*row + col) })
	valid := map[[4]grid.Cell]tetromino.Shape{}
	for _, piece := range orientations {
		for index := range g.Values {
			valid[shift(piece, index/4, index%4)] = classify(piece)
		}
	}
	for n := range 16 * 16 * 16 * 16 {
		given := [4]grid.Cell{g.CellAt(n % 16), g.CellAt(n >> 4 % 16), g.CellAt(n >> 8 % 16), g.CellAt(n >> 12)}
		cells := given
		got, err := tetromino.Place(g, cells[:])
		if cells != given {
			t.Fatalf("Place reordered its argument %v", given)
		}
		slices.SortFunc(cells[:], readingOrder)
		sum := g.At(cells[0]) + g.At(cells[1]) + g.At(cells[2]) + g.At(cells[3])
		if shape, ok := valid[cells]; !ok && codeOf(err) != tetromino.NotATetromino ||
			ok && got != (tetromino.Placement{Shape: shape, Cells: cells, Sum: sum}) {
			t.Fatalf("%v: got %v (%v), want shape %q", given, got, err, shape)
		}
	}
}

func TestPlaceRefuses(t *testing.T) {
	row := []grid.Cell{{Col: -1}, {Col: 0}, {Col: 1}, {Col: 2}, {Col: 3}, {Col: 4}, {Col: 5}}
	for name, test := range map[string]struct {
		board grid.Grid
		cells []grid.Cell
		want  grid.Code
	}{
		"no cells":       {grid.New(1, 5), nil, tetromino.NotATetromino},
		"three cells":    {grid.New(1, 5), row[1:4], tetromino.NotATetromino},
		"five cells":     {grid.New(1, 5), row[1:6], tetromino.NotATetromino},
		"off the left":   {grid.New(1, 5), row[:4], grid.BadCell},
		"off the right":  {grid.New(1, 5), row[3:], grid.BadCell},
		"negative value": {grid.Of([][]int32{{1, 1, 1, -1}}), row[1:5], grid.BadValue},
	} {
		if _, err := tetromino.Place(test.board, test.cells); codeOf(err) != test.want {
			t.Errorf("%s: got %v, want %s", name, err, test.want)
		}
	}
}
