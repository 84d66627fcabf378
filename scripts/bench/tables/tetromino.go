//go:build js

package main

import (
	"math/rand/v2"
	"syscall/js"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/textbook"
)

func tetrominoTable() {
	board := randomBoard(500)
	values := int32Array(board)

	printRace("Tetromino, 500 × 500, warm", "`tetromino.Solve`", solveTetromino(board),
		baseline{"Textbook method in wasm", 100, func() int {
			_, sum := textbook.Solve(board)
			return sum
		}},
		baseline{"Unrolled scan in JavaScript", 1, func() int {
			return js.Global().Call("unrolledScan", values, board.Rows, board.Cols).Int()
		}})
}

func solveTetromino(board grid.Grid) work {
	return func() int { return must(tetromino.Solve(board)).Best.Sum }
}

// randomBoard returns a square of the classic values, 1 to 1,000, the same in every run.
func randomBoard(side int) grid.Grid {
	random := rand.New(rand.NewPCG(14500, uint64(side)))
	board := grid.New(side, side)
	for index := range board.Values {
		board.Values[index] = 1 + random.Int32N(1000)
	}
	return board
}
