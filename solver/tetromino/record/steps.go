package record

import (
	"iter"

	"gridyard/solver/internal/replay"
	"gridyard/solver/internal/steps"
	"gridyard/solver/tetromino/textbook"
)

// The variant skips the T.
func outline(r steps.Replay) (iter.Seq[*replay.Outline], error) {
	return textbook.Outline(r.Puzzle.Grid, r.Variant)
}

func step(r steps.StepRequest) (textbook.Step, error) {
	return textbook.StepAt(r.Puzzle.Grid, r.Variant, r.Checkpoints, r.Index)
}
