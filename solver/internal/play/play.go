// Package play holds what every problem's Play panel shares.
package play

import (
	"gridyard/solver/grid"
	"gridyard/solver/problem"
)

// An Attempt is a placement to score.
type Attempt struct {
	Puzzle problem.Puzzle
	Cells  []grid.Cell
}
