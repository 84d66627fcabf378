package puzzle

import (
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/internal/shapes"
)

// Nearest returns, of the placements worth as much as best, one that keeps the most cells of own.
// Its error is that of tetromino.Place, or a grid.BadCell for an own cell off the board.
func Nearest(g grid.Grid, own, best []grid.Cell) ([4]grid.Cell, error) {
	target, err := tetromino.Place(g, best)
	if err != nil {
		return [4]grid.Cell{}, err
	}
	nearest := target.Cells
	for _, c := range own {
		if !g.Contains(c) {
			return [4]grid.Cell{}, &grid.Error{Code: grid.BadCell, Line: c.Row + 1, Column: c.Col + 1, Message: "the cell is off the board"}
		}
		for _, o := range shapes.Orientations {
			for _, offset := range o.Offsets {
				cells := holding(o, offset, c)
				if fits(g, cells) && sum(g, cells[:]) >= target.Sum && shared(cells, own) > shared(nearest, own) {
					nearest = cells
				}
			}
		}
	}
	return nearest, nil
}

func fits(g grid.Grid, cells [4]grid.Cell) bool {
	return !slices.ContainsFunc(cells[:], func(c grid.Cell) bool { return !g.Contains(c) })
}

func sum(g grid.Grid, cells []grid.Cell) (total int) {
	for _, c := range cells {
		total += g.At(c)
	}
	return total
}

func shared(cells [4]grid.Cell, others []grid.Cell) (count int) {
	for _, c := range cells {
		if slices.Contains(others, c) {
			count++
		}
	}
	return count
}
