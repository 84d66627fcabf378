//go:build js

package main

import (
	"fmt"

	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
)

// maxGrowth is tenfold, as the cells grow, with room for noise.
const maxGrowth = 12

func growthTable() {
	small, classic, large := randomBoard(316), randomBoard(500), randomBoard(1000)
	printHead("Tetromino, ten times the cells", "Work", "316 × 316", "500 × 500", "1,000 × 1,000", "Growth", "Goal")
	printGrowth("Solve", measure(solveTetromino(small), solveTetromino(classic), solveTetromino(large)))
	printGrowth("Read", measure(readText(small), readText(classic), readText(large)))
}

func readText(board grid.Grid) work {
	text := boardtext.Write(board)
	return func() int { return len(must(boardtext.Read(text, tetromino.Limits())).Boards) }
}

func printGrowth(name string, costs []cost) {
	small, classic, large := costs[0], costs[1], costs[2]
	goal := fmt.Sprintf("at most %d×", maxGrowth)
	growth := ratio(large.time, small.time)
	printRow(name+", time", milliseconds(small.time), milliseconds(classic.time), milliseconds(large.time),
		times(growth), verdict(goal, growth <= maxGrowth))
	growth = ratio(large.bytes, small.bytes)
	printRow(name+", memory allocated", kilobytes(small.bytes), kilobytes(classic.bytes), kilobytes(large.bytes),
		times(growth), verdict(goal, growth <= maxGrowth))
}
