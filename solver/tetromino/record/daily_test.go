package record

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/problemtest"
	"gridyard/solver/internal/steps"
	"gridyard/solver/problem"
	"gridyard/solver/tetromino/internal/shapes"
)

func TestDailyPuzzles(t *testing.T) {
	problemtest.Days{
		Daily: Record.Operations["daily"], Bests: countBests,
		Replay: func(p problem.Puzzle) error {
			_, err := outline(steps.Replay{Puzzle: p})
			return err
		},
		// Released puzzles: never edit these.
		Frozen: map[int]string{
			-3: "0 1412141 4263244 2374242 2282346 1331359 1944514 1431344",
			1:  "0 33121 39415 32629 21625 12213",
			4:  "0 4531761 2912882 7544442 4443113 7247669 6954222 2112134",
			7:  "0 29675121 13234315 34477112 62177422 66223233 59394136 14653966 31732232",
		},
		Digest: 0x1d0509aafb1f9bdb,
	}.Test(t)
}

// countBests grows every piece cell by cell, so it needs no list of shapes.
func countBests(p problem.Puzzle) int {
	most, bests := 0, map[[4]grid.Cell]bool{}
	var grow func(piece []grid.Cell, sum int)
	grow = func(piece []grid.Cell, sum int) {
		if len(piece) == pieceSize {
			if sum > most {
				most = sum
				clear(bests)
			}
			if sum == most {
				bests[[4]grid.Cell(slices.SortedFunc(slices.Values(piece), shapes.ReadingOrder))] = true
			}
			return
		}
		for _, c := range piece {
			for _, next := range c.Neighbours() {
				if p.Grid.Contains(next) && !slices.Contains(piece, next) {
					grow(append(piece, next), sum+p.Grid.At(next))
				}
			}
		}
	}
	for _, c := range allCells(p) {
		grow([]grid.Cell{c}, p.Grid.At(c))
	}
	return len(bests)
}
