// Package textbook solves Laboratory the way it is taught: backtrack over every set of walls, and
// spread the virus through a queue for each. It is the oracle of the tests and the baseline of the
// benchmark. It serves the page and is not a stable API.
//
// Cost: C(empty cells, k) spreads of O(cells) each.
package textbook

import (
	"slices"

	"gridyard/solver/grid"
)

const empty, wall, virus = 0, 1, 2

var rowStep, colStep = [4]int{-1, 1, 0, 0}, [4]int{0, 0, -1, 1}

// Solve returns the first best set of exactly k walls and the cells it keeps safe.
// With fewer than k empty cells, safe is -1.
func Solve(g grid.Grid, k int) (walls []grid.Cell, safe int) {
	board, safe := g.Clone(), -1
	var built []grid.Cell
	var build func(from int)
	build = func(from int) {
		if len(built) == k {
			if count := CountSafe(board); count > safe {
				walls, safe = slices.Clone(built), count
			}
			return
		}
		for index := from; index < len(board.Values); index++ {
			if board.Values[index] == empty {
				board.Values[index], built = wall, append(built, board.CellAt(index))
				build(index + 1)
				board.Values[index], built = empty, built[:len(built)-1]
			}
		}
	}
	build(0)
	return walls, safe
}

// CountSafe spreads the virus over a copy of the board and counts the empty cells that are left.
func CountSafe(g grid.Grid) int {
	board := slices.Clone(g.Values)
	queue := make([]int, 0, len(board))
	for index, value := range board {
		if value == virus {
			queue = append(queue, index)
		}
	}
	for head := 0; head < len(queue); head++ {
		for side := range 4 {
			row, col := queue[head]/g.Cols+rowStep[side], queue[head]%g.Cols+colStep[side]
			if next := row*g.Cols + col; 0 <= row && row < g.Rows && 0 <= col && col < g.Cols && board[next] == empty {
				board[next] = virus
				queue = append(queue, next)
			}
		}
	}
	safe := 0
	for _, value := range board {
		if value == empty {
			safe++
		}
	}
	return safe
}
