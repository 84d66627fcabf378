// Package check tests a learner's program without running it: it supplies the boards, offers
// simpler ones after a failure, and compares the outputs with those of known mistakes.
// It serves the page and is not a stable API.
package check

import (
	"strings"

	"gridyard/solver/grid"
)

// A Problem is all that checking needs to know of one problem.
type Problem struct {
	// Boards builds the suite, cheapest first. People quote its numbers, so it never changes.
	Boards []Builder
	// Traps is how many of the first boards it takes to tell the mistakes apart.
	Traps    int
	Mistakes []Mistake

	// Solve returns a best placement and its value, or no cells if the board has no answer.
	Solve func(grid.Grid) ([]grid.Cell, int)
	// Classic reports whether a board is within the classic limits.
	Classic func(grid.Grid) bool
	MinSide int

	// Mend, if set, puts back into a cut board what the classic limits ask for.
	Mend func(grid.Grid)
	// Lowerings are the ways to simplify a value, boldest first. None may raise it.
	Lowerings []func(value int32) int32
}

// A Builder returns the same board on every call and on every machine.
type Builder func() grid.Grid

// A Case is a board of the suite with its answer.
type Case struct {
	Grid     grid.Grid
	Expected int
}

// Count returns the number of cases in the suite.
func (p Problem) Count() int { return len(p.Boards) }

// Case builds one case, counting from 0.
func (p Problem) Case(index int) Case {
	board := p.Boards[index]()
	_, expected := p.Solve(board)
	return Case{board, expected}
}

// Drawn returns a builder for each picture. A picture has a digit for each cell and a / between
// rows; single spaces separate pictures.
func Drawn(pictures string) (boards []Builder) {
	for _, picture := range strings.Split(pictures, " ") {
		boards = append(boards, func() grid.Grid {
			g := grid.Grid{Rows: strings.Count(picture, "/") + 1, Cols: strings.IndexByte(picture, '/')}
			for _, digit := range []byte(picture) {
				if digit != '/' {
					g.Values = append(g.Values, int32(digit-'0'))
				}
			}
			return g
		})
	}
	return boards
}
