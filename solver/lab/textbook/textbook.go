// Package textbook solves Laboratory the way it is taught: backtrack over every set of walls, and
// spread the virus through a queue for each. It is the oracle of the tests, the baseline of the
// benchmark and the search that the Steps panel replays. It serves the page and is not a stable API.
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
	s := search{board: g.Clone(), k: k, best: -1}
	s.build(0)
	return cellsAt(g, s.bestWalls), s.best
}

// CountSafe spreads the virus over a copy of the board and counts the empty cells that are left.
func CountSafe(g grid.Grid) int { return (&search{board: g}).countSafe() }

type search struct {
	board     grid.Grid
	k         int
	walls     []int // standing now, in call order
	best      int
	bestWalls []int

	// Only a replay sets these.
	restart bool  // every loop begins at the first cell, so each set comes up in all its orders
	resume  []int // the cells that the next loops skip ahead to, outermost first
	stopped bool
	// observe hears of each step. The number is a wall's cell or a count of safe cells.
	observe func(kind StepKind, number int, queue []int)
}

// build tries each empty cell from this one on as the next wall: set, recurse, restore.
func (s *search) build(from int) {
	if len(s.walls) == s.k {
		s.score()
		return
	}
	if s.restart {
		from = 0
	}
	if len(s.resume) > 0 {
		from, s.resume = s.resume[0], s.resume[1:]
	}
	values := s.board.Values
	for index := from; index < len(values) && !s.stopped; index++ {
		if values[index] == empty {
			values[index], s.walls = wall, append(s.walls, index)
			s.tell(Place, index, nil)
			s.build(index + 1)
			values[index], s.walls = empty, s.walls[:len(s.walls)-1]
			s.tell(Remove, index, nil)
		}
	}
}

// score keeps the standing walls if they beat the best.
func (s *search) score() {
	safe := s.countSafe()
	s.tell(Count, safe, nil)
	if safe > s.best {
		s.best, s.bestWalls = safe, slices.Clone(s.walls)
		s.tell(Improve, safe, nil)
	}
}

func (s *search) countSafe() int {
	rows, cols, board := s.board.Rows, s.board.Cols, slices.Clone(s.board.Values)
	queue := make([]int, 0, len(board))
	for index, value := range board {
		if value == virus {
			queue = append(queue, index)
		}
	}
	s.tell(Seed, 0, queue)
	for head, roundEnd := 0, len(queue); head < len(queue); head++ {
		if head == roundEnd {
			roundEnd = len(queue)
			s.tell(Spread, 0, queue)
		}
		for side := range 4 {
			row, col := queue[head]/cols+rowStep[side], queue[head]%cols+colStep[side]
			if next := row*cols + col; 0 <= row && row < rows && 0 <= col && col < cols && board[next] == empty {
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

func (s *search) tell(kind StepKind, number int, queue []int) {
	if s.observe != nil {
		s.observe(kind, number, queue)
	}
}

func cellsAt(g grid.Grid, indexes []int) (cells []grid.Cell) {
	for _, index := range indexes {
		cells = append(cells, g.CellAt(index))
	}
	return cells
}
