package model

import (
	"iter"

	"gridyard/solver/grid"
)

// Sweeps is the number of ways to sweep a board: four fronts, from each of the four corners.
const Sweeps = 16

// Sweep yields the nodes in the order in which a front that starts at a corner passes them.
// The front is a row, a column, a diagonal or two sides of a square.
func (g *Graph) Sweep(way int) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		length := 2 * max(g.board.Rows, g.board.Cols)
		for front := range length {
			for along := range length {
				cell := [...]grid.Cell{
					{Row: front, Col: along},
					{Row: along, Col: front},
					{Row: along, Col: front - along},
					{Row: min(front, along), Col: min(front, 2*front-along)},
				}[way/4]
				if way&1 != 0 {
					cell.Row = g.board.Rows - 1 - cell.Row
				}
				if way&2 != 0 {
					cell.Col = g.board.Cols - 1 - cell.Col
				}
				if !g.board.Contains(cell) {
					continue
				}
				if v := g.nodeAt[g.board.Index(cell)]; v != None && !yield(v) {
					return
				}
			}
		}
	}
}
