package tetromino

import (
	"fmt"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino/internal/shapes"
)

// NotATetromino means that the Got cells given are not Want (four) different, edge-connected cells.
const NotATetromino grid.Code = "notATetromino"

// Place scores four cells, given in any order. Its error is a [*grid.Error]: that of [Limits],
// [grid.BadCell] for a cell off the board, or [NotATetromino].
func Place(g grid.Grid, cells []grid.Cell) (Placement, error) {
	if err := Limits().Check(g); err != nil {
		return Placement{}, err
	}
	sum := 0
	for _, cell := range cells {
		if !g.Contains(cell) {
			return Placement{}, &grid.Error{Code: grid.BadCell, Line: cell.Row + 1, Column: cell.Col + 1,
				Message: fmt.Sprintf("the cell is off the board of %d × %d", g.Rows, g.Cols)}
		}
		sum += g.At(cell)
	}
	if len(cells) == 4 {
		sorted := [4]grid.Cell(cells)
		slices.SortFunc(sorted[:], shapes.ReadingOrder)
		for _, orientation := range shapes.Orientations {
			if orientation.At(sorted[0]) == sorted {
				return Placement{shapeOf[orientation.Kind], sorted, sum}, nil
			}
		}
	}
	return Placement{}, &grid.Error{Code: NotATetromino, Got: len(cells), Want: 4,
		Message: "a tetromino is four different cells joined by their edges"}
}
