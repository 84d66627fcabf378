//go:build js

package main

import (
	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/textbook"
)

func labTable() {
	const virus, walls = 2, 3
	board := grid.New(8, 8)
	board.Set(grid.Cell{Row: 1, Col: 1}, virus)
	board.Set(grid.Cell{Row: 6, Col: 5}, virus)

	printRace("Laboratory, 8 × 8 with two viruses and no walls, K = 3",
		"`lab.Solve`", func() int { return must(lab.Solve(board, walls)).Safe },
		baseline{"Textbook method in wasm", 300, func() int {
			_, safe := textbook.Solve(board, walls)
			return safe
		}})
}
