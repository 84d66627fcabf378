package ops

import (
	"iter"

	labbook "gridyard/solver/lab/textbook"
	tetrominobook "gridyard/solver/tetromino/textbook"
)

// A replay names a textbook search. Its variant restarts from the first cell in Laboratory, and
// skips the T in Tetromino.
type replay struct {
	Puzzle  Puzzle
	Variant bool
}

// An outline is what is known of a whole replay.
type outline struct {
	Steps        int
	Improvements []int32 // step indexes; if there are too many, an even sample that ends with the last
	Checkpoints  []int32 // opaque, to be sent back with each stepRequest
	Trials       int     // the wall sets, orders or pieces that this replay scores
	Distinct     int     // the different wall sets or placements on the board
	Orders       int     // the ordered choices of walls, in Laboratory
	SolverWork   int     // the safe regions that the fast solver grows, or the placements that it scans
}

type stepRequest struct {
	Puzzle      Puzzle
	Variant     bool
	Checkpoints []int32
	Index       int
}

func outlineLab(r replay) (iter.Seq[*outline], error) {
	outlines, err := labbook.Outline(r.Puzzle.Grid, r.Puzzle.K, r.Variant)
	return func(yield func(*outline) bool) {
		for news := range outlines {
			if !yield((*outline)(news)) {
				return
			}
		}
	}, err
}

func labStep(r stepRequest) (labbook.Step, error) {
	return labbook.StepAt(r.Puzzle.Grid, r.Puzzle.K, r.Variant, r.Checkpoints, r.Index)
}

func outlineTetromino(r replay) (iter.Seq[*outline], error) {
	outlines, err := tetrominobook.Outline(r.Puzzle.Grid, r.Variant)
	return func(yield func(*outline) bool) {
		for news := range outlines {
			if !yield((*outline)(news)) {
				return
			}
		}
	}, err
}

func tetrominoStep(r stepRequest) (tetrominobook.Step, error) {
	return tetrominobook.StepAt(r.Puzzle.Grid, r.Variant, r.Checkpoints, r.Index)
}
