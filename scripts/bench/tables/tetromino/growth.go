//go:build js

package main

import (
	"fmt"

	"gridyard/scripts/bench/harness"
	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
)

// maxGrowth is tenfold, as the cells grow, with room for noise.
const maxGrowth = 12

func growthTable() {
	small, classic, large := randomBoard(316), randomBoard(500), randomBoard(1000)
	harness.PrintHead("Tetromino, ten times the cells", "Work", "316 × 316", "500 × 500", "1,000 × 1,000", "Growth", "Goal")
	printGrowth("Solve", harness.Measure(solveTetromino(small), solveTetromino(classic), solveTetromino(large)))
	printGrowth("Read", harness.Measure(readText(small), readText(classic), readText(large)))
}

func readText(board grid.Grid) harness.Work {
	text := boardtext.Write(board)
	return func() int { return len(harness.Must(boardtext.Read(text, tetromino.Limits())).Boards) }
}

func printGrowth(name string, costs []harness.Cost) {
	small, classic, large := costs[0], costs[1], costs[2]
	goal := fmt.Sprintf("at most %d×", maxGrowth)
	growth := harness.Ratio(large.Time, small.Time)
	harness.PrintRow(name+", time", harness.Milliseconds(small.Time), harness.Milliseconds(classic.Time), harness.Milliseconds(large.Time),
		harness.Times(growth), harness.Verdict(goal, growth <= maxGrowth))
	growth = harness.Ratio(large.Bytes, small.Bytes)
	harness.PrintRow(name+", memory allocated", harness.Kilobytes(small.Bytes), harness.Kilobytes(classic.Bytes), harness.Kilobytes(large.Bytes),
		harness.Times(growth), harness.Verdict(goal, growth <= maxGrowth))
}
