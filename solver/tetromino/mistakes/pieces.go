package mistakes

import (
	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/internal/shapes"
)

// A piece is an orientation in its bounding box.
type piece struct {
	kind       shapes.Kind
	cells      [4]grid.Cell // in reading order, from the corner of the box
	rows, cols int
	starts     []grid.Cell // where a path search finds it from: an end, or the centre of a T
	left       bool        // see leansLeft
}

func allPieces() []piece {
	pieces := make([]piece, len(shapes.Orientations))
	for index, orientation := range shapes.Orientations {
		indent := 0
		for _, offset := range orientation.Offsets {
			indent = max(indent, -offset.Col)
		}
		p := &pieces[index]
		p.kind, p.cells = orientation.Kind, orientation.At(grid.Cell{Col: indent})
		for _, cell := range p.cells {
			p.rows, p.cols = max(p.rows, cell.Row+1), max(p.cols, cell.Col+1)
			touching := 0
			for _, neighbour := range cell.Neighbours() {
				if holds(p.cells[:], neighbour) {
					touching++
				}
			}
			if p.kind == shapes.O || p.kind == shapes.T && touching == 3 || p.kind != shapes.T && touching == 1 {
				p.starts = append(p.starts, cell)
			}
		}
		p.left = p.leansLeft()
	}
	return pieces
}

func holds(cells []grid.Cell, wanted grid.Cell) bool {
	for _, cell := range cells {
		if cell == wanted {
			return true
		}
	}
	return false
}

// leansLeft tells an S or an L from its mirror image, however it is turned. Walking in from either
// end, every first bend goes to the same side.
func (p *piece) leansLeft() bool {
	bend := 0
	for _, end := range p.starts {
		for _, joint := range end.Neighbours() {
			for _, next := range joint.Neighbours() {
				if holds(p.cells[:], joint) && holds(p.cells[:], next) {
					bend += (joint.Row-end.Row)*(next.Col-joint.Col) - (joint.Col-end.Col)*(next.Row-joint.Row)
				}
			}
		}
	}
	return bend > 0
}

// An area is the cells from its top and left up to, but not including, its bottom and right.
type area struct{ top, left, bottom, right int }

// holdsAny reports whether one of the cells, counted from corner, lies in a.
func (a area) holdsAny(corner grid.Cell, cells []grid.Cell) bool {
	for _, cell := range cells {
		row, col := corner.Row+cell.Row, corner.Col+cell.Col
		if a.top <= row && row < a.bottom && a.left <= col && col < a.right {
			return true
		}
	}
	return false
}

// A filter says whether a program tries a piece with the corner of its box on a cell.
type filter func(g grid.Grid, p *piece, corner grid.Cell) bool

// bestTried returns the largest sum among the placements that a program tries. The fast solver
// gives each shape's best placement, so only a shape whose best is left out needs a slow scan.
func bestTried(g grid.Grid, pieces []piece, tries filter) (best int) {
	result, _ := tetromino.Solve(g) // a board with no answer has no shapes to try
	for _, leader := range result.ByShape {
		if leader.Sum <= best {
			break
		}
		leading, corner := identify(leader.Cells, pieces)
		if tries(g, leading, corner) {
			return leader.Sum
		}
		for index := range pieces {
			if p := &pieces[index]; p.kind == leading.kind {
				for top := range g.Rows - p.rows + 1 {
					best = p.slide(g, top, best, tries)
				}
			}
		}
	}
	return best
}

// identify returns the piece that covers these cells, and the corner of its box.
func identify(cells [4]grid.Cell, pieces []piece) (*piece, grid.Cell) {
	index := 0
	for shapes.Orientations[index].At(cells[0]) != cells {
		index++
	}
	p := &pieces[index]
	return p, grid.Cell{Row: cells[0].Row, Col: cells[0].Col - p.cells[0].Col}
}

// slide moves p along one row, and asks the filter only about a sum that would beat the best.
func (p *piece) slide(g grid.Grid, top, best int, tries filter) int {
	under := func(cell grid.Cell) []int32 {
		return g.Values[(top+cell.Row)*g.Cols+cell.Col:][:g.Cols-p.cols+1]
	}
	a, b, c, d := under(p.cells[0]), under(p.cells[1]), under(p.cells[2]), under(p.cells[3])
	for left := range a {
		if sum := int(a[left] + b[left] + c[left] + d[left]); sum > best && tries(g, p, grid.Cell{Row: top, Col: left}) {
			best = sum
		}
	}
	return best
}
