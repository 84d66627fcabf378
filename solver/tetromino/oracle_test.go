package tetromino_test

import (
	"cmp"
	"maps"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
)

// orientations is derived by growing pieces cell by cell, so it shares nothing with the solver's table.
// Each piece touches row 0 and column 0.
var orientations = grow()

func grow() [][4]grid.Cell {
	found := map[[4]grid.Cell]bool{}
	var extend func(cells []grid.Cell)
	extend = func(cells []grid.Cell) {
		if len(cells) == 4 {
			piece := [4]grid.Cell(slices.SortedFunc(slices.Values(cells), readingOrder))
			found[shift(piece, -piece[0].Row, -min(piece[0].Col, piece[1].Col, piece[2].Col, piece[3].Col))] = true
			return
		}
		for _, cell := range cells {
			for _, next := range cell.Neighbours() {
				if !slices.Contains(cells, next) {
					extend(append(slices.Clip(cells), next))
				}
			}
		}
	}
	extend([]grid.Cell{{}})
	return slices.SortedFunc(maps.Keys(found), pieceOrder)
}

func readingOrder(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

func pieceOrder(a, b [4]grid.Cell) int { return slices.CompareFunc(a[:], b[:], readingOrder) }

func shift(piece [4]grid.Cell, rows, cols int) [4]grid.Cell {
	for i, cell := range piece {
		piece[i] = grid.Cell{Row: cell.Row + rows, Col: cell.Col + cols}
	}
	return piece
}

// extent returns the size of an orientation's bounding box.
func extent(piece [4]grid.Cell) (rows, cols int) {
	return piece[3].Row + 1, max(piece[0].Col, piece[1].Col, piece[2].Col, piece[3].Col) + 1
}

// classify names an orientation by its box and by its middle.
func classify(piece [4]grid.Cell) tetromino.Shape {
	switch rows, cols := extent(piece); {
	case rows == cols:
		return tetromino.O
	case rows == 1 || cols == 1:
		return tetromino.I
	}
	for _, cell := range piece {
		var has [4]bool
		for i, next := range cell.Neighbours() {
			has[i] = slices.Contains(piece[:], next)
		}
		upright, flat := has[0] && has[1], has[2] && has[3]
		if upright && (has[2] || has[3]) || flat && (has[0] || has[1]) {
			return tetromino.T
		}
		if upright || flat {
			return tetromino.L
		}
	}
	return tetromino.S
}

// bruteForce tries every orientation everywhere, and returns what Result.ByShape should hold.
func bruteForce(g grid.Grid) []tetromino.Placement {
	better := func(a, b tetromino.Placement) int { return cmp.Or(b.Sum-a.Sum, pieceOrder(a.Cells, b.Cells)) }
	best := map[tetromino.Shape]tetromino.Placement{}
	for _, piece := range orientations {
		shape := classify(piece)
		rows, cols := extent(piece)
		for row := range g.Rows - rows + 1 {
			for col := range g.Cols - cols + 1 {
				placed := tetromino.Placement{Shape: shape, Cells: shift(piece, row, col)}
				for _, cell := range placed.Cells {
					placed.Sum += g.At(cell)
				}
				if old, ok := best[shape]; !ok || placed.Sum >= old.Sum && better(placed, old) < 0 {
					best[shape] = placed
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(best), better)
}
