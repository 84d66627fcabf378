package play

import (
	"gridyard/solver/op"
	"gridyard/solver/problem"
)

// A DailyRequest asks for one day's puzzle.
type DailyRequest struct {
	Number int // 1 on Monday 2026-12-21, and less before it
}

// Daily returns the operation that makes a day's puzzle. It gives dailyPuzzle the weekday, from 0 for Monday.
func Daily(dailyPuzzle func(weekday int, seed uint64) problem.Puzzle) op.Operation {
	return op.Ask(func(r DailyRequest) (problem.Puzzle, error) {
		return dailyPuzzle(((r.Number-1)%7+7)%7, uint64(r.Number)), nil
	})
}
