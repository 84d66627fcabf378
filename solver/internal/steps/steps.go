// Package steps holds what the Steps panel asks of every problem.
package steps

import "gridyard/solver/problem"

// A Replay names a textbook search. Each problem has one variant of it.
type Replay struct {
	Puzzle  problem.Puzzle
	Variant bool
}

// A StepRequest names one step of a replay.
type StepRequest struct {
	Puzzle      problem.Puzzle
	Variant     bool
	Checkpoints []int32 // from the replay's outline
	Index       int
}
