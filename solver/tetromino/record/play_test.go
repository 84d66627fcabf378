package record

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/play"
	"gridyard/solver/internal/problemtest"
	"gridyard/solver/problem"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/puzzle"
)

func pieceSum(p problem.Puzzle, cells []grid.Cell) int {
	if cells[3].Row-cells[0].Row > 3 {
		return -1 // spares most of the brute force
	}
	placement, err := tetromino.Place(p.Grid, cells)
	if err != nil {
		return -1
	}
	return placement.Sum
}

func allCells(p problem.Puzzle) (cells []grid.Cell) {
	for index := range p.Grid.Values {
		cells = append(cells, p.Grid.CellAt(index))
	}
	return cells
}

func TestPuzzlesAndHints(t *testing.T) {
	problemtest.Game{
		New: Record.Operations["new"], Hint: hint, Score: pieceSum, Free: allCells,
		Size:  func(problem.Puzzle) int { return 4 },
		Seeds: map[play.Level]int{play.Easy: 60, play.Medium: 40, play.Hard: 12},
		Steps: func(p problem.Puzzle, own []grid.Cell) []grid.Cell {
			apart := func(c grid.Cell) bool {
				neighbours := c.Neighbours()
				return len(own) > 0 && len(play.Without(own, neighbours[:])) == len(own)
			}
			return problemtest.Largest(slices.DeleteFunc(play.Without(allCells(p), own), apart), p.Grid.At)
		},
	}.Test(t)
}

func TestAHardWinnerAvoidsTheLargestNumber(t *testing.T) {
	for seed := range uint64(12) {
		g := puzzle.New(puzzle.Hard, seed)
		result, err := tetromino.Solve(g)
		if err != nil || len(play.Without(result.Best.Cells[:], g.Find(int(slices.Max(g.Values))))) < 4 {
			t.Errorf("the winner of %v is %v, %v", g, result.Best, err)
		}
	}
}
