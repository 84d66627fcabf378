package record

import (
	"iter"

	"gridyard/solver/internal/replay"
	"gridyard/solver/internal/steps"
	"gridyard/solver/lab/textbook"
)

// The variant restarts from the first cell for every wall.
func outline(r steps.Replay) (iter.Seq[*replay.Outline], error) {
	return textbook.Outline(r.Puzzle.Grid, r.Puzzle.K, r.Variant)
}

func step(r steps.StepRequest) (textbook.Step, error) {
	return textbook.StepAt(r.Puzzle.Grid, r.Puzzle.K, r.Variant, r.Checkpoints, r.Index)
}
