// Package grid holds the rectangular board that every Gridyard problem is set on.
package grid

import "slices"

// A Cell is a place on a board. Rows and columns count from 0.
type Cell struct{ Row, Col int }

// Neighbours returns the cells above, below, left and right of c. They may lie off the board.
func (c Cell) Neighbours() [4]Cell {
	return [4]Cell{{c.Row - 1, c.Col}, {c.Row + 1, c.Col}, {c.Row, c.Col - 1}, {c.Row, c.Col + 1}}
}

// A Grid is a board of whole numbers. Copies share their Values; see [Grid.Clone].
type Grid struct {
	Rows, Cols int
	Values     []int32 // row after row
}

// New returns a board of zeros.
func New(rows, cols int) Grid {
	return Grid{rows, cols, make([]int32, rows*cols)}
}

// Of returns the board with these rows. It is meant for literals, and panics if their lengths differ.
func Of(rows [][]int32) Grid {
	g := Grid{Rows: len(rows), Values: slices.Concat(rows...)}
	for _, row := range rows {
		if g.Cols = len(rows[0]); len(row) != g.Cols {
			panic("grid: rows differ in length")
		}
	}
	return g
}

// Clone returns a copy that shares nothing with g.
func (g Grid) Clone() Grid { return Grid{g.Rows, g.Cols, slices.Clone(g.Values)} }

// Contains reports whether c is on the board.
func (g Grid) Contains(c Cell) bool {
	return 0 <= c.Row && c.Row < g.Rows && 0 <= c.Col && c.Col < g.Cols
}

// Index returns the position of c in Values.
func (g Grid) Index(c Cell) int { return c.Row*g.Cols + c.Col }

// CellAt is the inverse of [Grid.Index].
func (g Grid) CellAt(index int) Cell { return Cell{index / g.Cols, index % g.Cols} }

// At returns the value of c, which must be on the board.
func (g Grid) At(c Cell) int { return int(g.Values[g.Index(c)]) }

// Set changes the value of c, which must be on the board.
func (g Grid) Set(c Cell, value int) { g.Values[g.Index(c)] = int32(value) }

// Find returns the cells that hold value, in reading order.
func (g Grid) Find(value int) []Cell {
	var cells []Cell
	for index, v := range g.Values {
		if int(v) == value {
			cells = append(cells, g.CellAt(index))
		}
	}
	return cells
}
