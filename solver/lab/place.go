package lab

import (
	"cmp"
	"slices"

	"gridyard/solver/grid"
)

// place tops up the needed walls to exactly k. It returns them all in reading order, with the
// number of cells that they keep safe.
//
// A spare wall costs nothing on a cell that is infected anyway, so those go first, from the viruses
// outwards. Once they run out, every cell left is safe and each further wall costs one.
func place(g grid.Grid, needed []grid.Cell, k int) (walls []grid.Cell, safe int) {
	board := g.Clone()
	walls = make([]grid.Cell, 0, k)
	build := func(sites []grid.Cell) {
		for _, site := range sites[:min(len(sites), k-len(walls))] {
			board.Set(site, Wall)
			walls = append(walls, site)
		}
	}
	build(needed)
	if len(walls) < k {
		_, infected := flood(board)
		build(infected)
	}
	if len(walls) < k {
		build(board.Find(Empty))
	}
	slices.SortFunc(walls, func(a, b grid.Cell) int { return cmp.Compare(g.Index(a), g.Index(b)) })
	outbreak, _ := flood(board)
	return walls, outbreak.Safe
}
