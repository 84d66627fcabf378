package lab_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/textbook"
)

func TestKnownAnswers(t *testing.T) {
	for _, c := range []struct {
		board   string
		k, want int
	}{
		{"101/002/020", 3, 2},
		{"2000110/0010120/0110100/0100000/0000011/0100000/0100000", 3, 27},
		{"000000/100002/111002/000002", 3, 9},
		{strings.Repeat("20000002/", 5) + "00000000/00000000/00000000", 3, 3},
		{"0", 0, 1},
		{"0", 1, 0},
		{"2", 0, 0},
		{"000/000", 2, 4}, // with no virus, each wall costs a cell
		{"2" + strings.Repeat("0", 63), 1, 62},
		{strings.Repeat("0", 64), 64, 0},
	} {
		checkSearch(t, parse(c.board), c.k, c.want)
	}
}

func TestTinyBoardsMatchTheTextbookForEveryK(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		rows := 1 + rng.IntN(4)
		g := randomBoard(rng, rows, 1+rng.IntN(12/rows), 3)
		var answers []int
		for k := range len(g.Find(lab.Empty)) + 1 {
			_, want := textbook.Solve(g, k)
			answers = append(answers, want)
			checkSearch(t, g, k, want)
			checkEveryVariant(t, g, answers)
		}
	}
}

func TestClassicBoardsMatchTheTextbook(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 150 {
		g := randomBoard(rng, 3+rng.IntN(6), 3+rng.IntN(6), 10)
		if _, want := textbook.Solve(g, lab.ClassicWalls); want >= 0 {
			checkSearch(t, g, lab.ClassicWalls, want)
		}
	}
}

// Pruning matters most with many walls and several safe areas, beyond the textbook method's reach.
func TestNarrowBoardsMatchASweep(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	for range 600 {
		g := randomBoard(rng, 5+rng.IntN(12), 3+rng.IntN(3), 10)
		answers := sweep(g, min(14, len(g.Find(lab.Empty))))
		for k, want := range answers {
			checkSearch(t, g, k, want)
		}
		checkEveryVariant(t, g, answers)
		checkEveryVariant(t, g, answers[:1+rng.IntN(len(answers))])
	}
}

// sweep returns the answers for 0 to maxWalls walls on a board of at most five columns. It labels
// the cells in reading order, so that no safe cell touches an infected one, and keeps the best
// counts for each labelling of the lowest cell in every column.
func sweep(g grid.Grid, maxWalls int) []int {
	const blocked, safe, infected, impossible = 0, 1, 2, -1 << 20
	type edge [5]byte
	type choice struct {
		label           byte
		newWalls, saved int
	}
	choices := map[int32][]choice{
		lab.Empty: {{blocked, 1, 0}, {safe, 0, 1}, {infected, 0, 0}},
		lab.Wall:  {{blocked, 0, 0}},
		lab.Virus: {{infected, 0, 0}},
	}
	unreached := func() []int { return slices.Repeat([]int{impossible}, maxWalls+1) }
	best := map[edge][]int{{}: unreached()}
	best[edge{}][0] = 0
	for index, value := range g.Values {
		col, next := index%g.Cols, map[edge][]int{}
		for before, counts := range best {
			for _, c := range choices[value] {
				if c.label|before[col] == safe|infected || col > 0 && c.label|before[col-1] == safe|infected {
					continue
				}
				after := before
				after[col] = c.label
				if next[after] == nil {
					next[after] = unreached()
				}
				for k, into := c.newWalls, next[after]; k <= maxWalls; k++ {
					into[k] = max(into[k], counts[k-c.newWalls]+c.saved)
				}
			}
		}
		best = next
	}
	answers := unreached()
	for _, counts := range best {
		for k, count := range counts {
			answers[k] = max(answers[k], count)
		}
	}
	return answers
}

func TestLargestBoards(t *testing.T) {
	const cells = lab.MaxSide * lab.MaxSide
	middle := grid.Cell{Row: 30, Col: 30}
	checkSearch(t, openBoard(lab.MaxSide, middle), 3, 3) // a corner, cut off by a diagonal
	checkSearch(t, openBoard(lab.MaxSide, middle), 4, cells-1-4)
	checkSearch(t, openBoard(lab.MaxSide, middle), lab.MaxWalls, cells-1-lab.MaxWalls)

	// One corridor winds over the whole board, with a virus at its start and one a cell further on.
	snake := openBoard(lab.MaxSide, grid.Cell{}, grid.Cell{Col: 2})
	for row := 1; row < lab.MaxSide; row += 2 {
		for col := range lab.MaxSide - 1 {
			snake.Set(grid.Cell{Row: row, Col: col + row/2%2}, lab.Wall)
		}
	}
	checkSearch(t, snake, 1, len(snake.Find(lab.Empty))-2)
}
