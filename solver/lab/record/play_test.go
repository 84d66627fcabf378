package record

import (
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/play"
	"gridyard/solver/internal/problemtest"
	"gridyard/solver/lab"
	"gridyard/solver/problem"
)

func safeCells(p problem.Puzzle, walls []grid.Cell) int {
	outbreak, err := score(play.Attempt{Puzzle: p, Cells: walls})
	if err != nil {
		return -1
	}
	return outbreak.Safe
}

func TestPuzzlesAndHints(t *testing.T) {
	problemtest.Game{
		New: Record.Operations["new"], Hint: hint, Score: safeCells,
		Size:  func(p problem.Puzzle) int { return p.K },
		Free:  func(p problem.Puzzle) []grid.Cell { return p.Grid.Find(lab.Empty) },
		Seeds: map[play.Level]int{play.Easy: 200, play.Medium: 40, play.Hard: 6},
		Steps: func(p problem.Puzzle, own []grid.Cell) []grid.Cell {
			worth := func(c grid.Cell) int { return safeCells(p, append(own, c)) }
			return problemtest.Largest(play.Without(p.Grid.Find(lab.Empty), own), worth)
		},
	}.Test(t)
}
