package ops

import (
	"gridyard/solver/grid"
	"gridyard/solver/lab/textbook"
)

// A Puzzle is a board and its number of new walls.
type Puzzle struct {
	Grid grid.Grid
	K    int
}

// Walls is the answer to a Laboratory.
type Walls struct {
	Cells []grid.Cell
	Safe  int
}

// Table holds every operation by name.
var Table = map[string]Operation{
	"lab.solve": Ask(func(p Puzzle) (Walls, error) {
		cells, safe := textbook.Solve(p.Grid, p.K)
		return Walls{cells, safe}, nil
	}),
}

// Constants are what the page must know before the wasm has loaded.
var Constants = map[string]any{}
