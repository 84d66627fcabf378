package play

import (
	"iter"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/problem"
)

// A HintRequest asks for the next cell towards a best placement.
type HintRequest struct {
	Puzzle problem.Puzzle
	Own    []grid.Cell
	Best   []grid.Cell // one best placement known to the page
}

// A Hint leads a player one cell on.
type Hint struct {
	Cell      grid.Cell   // in a best placement, and not yet the player's
	Stray     []grid.Cell // the player's cells that this placement leaves out
	Placement []grid.Cell // all of it, with Cell first
}

// HintTowards yields one hint, or none if the player has the whole placement.
func HintTowards(placement, own []grid.Cell) iter.Seq[*Hint] {
	return func(yield func(*Hint) bool) {
		if missing := Without(placement, own); len(missing) > 0 {
			yield(hintAt(slices.Concat(missing, Without(placement, missing)), own))
		}
	}
}

// hintAt returns the hint at the first cell of a placement, or nil if there is no placement.
func hintAt(placement, own []grid.Cell) *Hint {
	if len(placement) == 0 {
		return nil
	}
	return &Hint{placement[0], Without(own, placement), placement}
}

// Without returns a copy of cells that lacks the unwanted ones.
func Without(cells, unwanted []grid.Cell) (rest []grid.Cell) {
	for _, c := range cells {
		if !slices.Contains(unwanted, c) {
			rest = append(rest, c)
		}
	}
	return rest
}
