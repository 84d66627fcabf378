package check

import "gridyard/solver/grid"

// A cut keeps some rows and some columns of a board.
type cut struct{ rows, cols lines }

// lines are count lines in a row from first on, stepping over the line at gap if that is not 0.
type lines struct{ first, count, gap int }

func (l lines) at(index int) int {
	if l.gap > 0 && index >= l.gap {
		index++
	}
	return l.first + index
}

func (c cut) apply(g grid.Grid) grid.Grid {
	kept := grid.New(c.rows.count, c.cols.count)
	for row := range kept.Rows {
		from := g.Values[c.rows.at(row)*g.Cols:]
		for col := range kept.Cols {
			kept.Values[row*kept.Cols+col] = from[c.cols.at(col)]
		}
	}
	return kept
}

// cuts lists the ways to make g smaller: half of it off each side, then a quarter and so on down
// to one line, then each inner line, and last the windows, for a board that is stuck.
func (p Problem) cuts(g grid.Grid) (all []cut) {
	everyRow, everyCol := lines{count: g.Rows}, lines{count: g.Cols}
	add := func(rows, cols []lines) {
		for _, kept := range rows {
			all = append(all, cut{kept, everyCol})
		}
		for _, kept := range cols {
			all = append(all, cut{everyRow, kept})
		}
	}
	for share := 2; share <= max(g.Rows, g.Cols); share *= 2 {
		add(p.trims(g.Rows, share), p.trims(g.Cols, share))
	}
	if len(g.Values) > fineCells {
		return all
	}
	add(p.gaps(g.Rows), p.gaps(g.Cols))
	if len(g.Values) <= readableCells {
		return all
	}
	for side := p.MinSide; side*side <= readableCells; side++ {
		for top := range g.Rows - side + 1 {
			for left := range g.Cols - side + 1 {
				all = append(all, cut{lines{first: top, count: side}, lines{first: left, count: side}})
			}
		}
	}
	return all
}

// trims drops one share of a side from either end, unless a larger share has dropped as much.
func (p Problem) trims(side, share int) []lines {
	spare := side - p.MinSide
	dropped := min(side/share, spare)
	if dropped <= 0 || share > 2 && dropped == spare {
		return nil
	}
	return []lines{{count: side - dropped}, {first: dropped, count: side - dropped}}
}

// gaps drops each inner line of a side.
func (p Problem) gaps(side int) (all []lines) {
	for gap := 1; gap < side-1 && side > p.MinSide; gap++ {
		all = append(all, lines{count: side - 1, gap: gap})
	}
	return all
}
