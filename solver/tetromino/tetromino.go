// Package tetromino finds the four edge-connected cells of a board that have the largest sum.
//
// Equal sums resolve by reading order. List the cells of each placement top to bottom and left to
// right: at the first cell in which the lists differ, the one that comes earlier wins.
package tetromino

import (
	"fmt"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino/internal/scan"
	"gridyard/solver/tetromino/internal/shapes"
)

// A Shape is a tetromino, however it is turned or mirrored.
type Shape string

// The five shapes.
const (
	I Shape = "I"
	O Shape = "O"
	T Shape = "T"
	S Shape = "S" // and its mirror image, Z
	L Shape = "L" // and its mirror image, J
)

var shapeOf = [shapes.Count]Shape{shapes.I: I, shapes.O: O, shapes.T: T, shapes.S: S, shapes.L: L}

// A Placement is a tetromino on a board.
type Placement struct {
	Shape Shape
	Cells [4]grid.Cell // in reading order
	Sum   int
}

// A Result is the answer for one board.
type Result struct {
	Best    Placement
	ByShape []Placement // the best of each shape that fits, largest sum first; ByShape[0] is Best
}

// Solve returns the best placement on g, and the best of each shape, in time linear in the cells.
// Its error is a [*grid.Error]: that of [Limits], or [grid.NoPlacement] if no tetromino fits.
func Solve(g grid.Grid) (Result, error) {
	pieces, ok := scan.Best(g)
	if !ok {
		return Result{}, Limits().Check(g)
	}
	byShape := make([]Placement, 0, shapes.Count)
	for kind, piece := range pieces {
		if piece.Sum >= 0 {
			byShape = append(byShape, Placement{shapeOf[kind], piece.Cells, piece.Sum})
		}
	}
	if len(byShape) == 0 {
		return Result{}, &grid.Error{Code: grid.NoPlacement, Got: len(g.Values), Want: 4,
			Message: fmt.Sprintf("no tetromino fits on a board of %d × %d", g.Rows, g.Cols)}
	}
	slices.SortFunc(byShape, func(a, b Placement) int {
		return scan.Compare(scan.Piece{Cells: a.Cells, Sum: a.Sum}, scan.Piece{Cells: b.Cells, Sum: b.Sum})
	})
	return Result{Best: byShape[0], ByShape: byShape}, nil
}
