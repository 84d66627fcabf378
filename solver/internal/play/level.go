package play

import (
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/op"
	"gridyard/solver/problem"
)

// A Level says how hard a new puzzle is.
type Level string

// The three levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// A PuzzleRequest asks for a new puzzle.
type PuzzleRequest struct {
	Level Level
	Seed  int
}

// Maker returns the operation that makes puzzles. It gives newPuzzle the level's rank, from 0 for Easy.
func Maker(newPuzzle func(rank int, seed uint64) problem.Puzzle) op.Operation {
	return op.Ask(func(r PuzzleRequest) (problem.Puzzle, error) {
		rank := slices.Index([]Level{Easy, Medium, Hard}, r.Level)
		if rank < 0 {
			return problem.Puzzle{}, &grid.Error{Code: op.BadArgument, Message: "no level is named " + string(r.Level)}
		}
		return newPuzzle(rank, uint64(r.Seed)), nil
	})
}
