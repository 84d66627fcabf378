package textbook

import (
	"fmt"
	"iter"

	"gridyard/solver/grid"
	"gridyard/solver/internal/replay"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/internal/shapes"
)

const (
	maxCells         = 100 * 100
	cellsPerInterval = 100
)

// Outline runs the whole search in slices. It yields nil after each, and the outline last.
// With skipT, the search only walks.
func Outline(g grid.Grid, skipT bool) (iter.Seq[*replay.Outline], error) {
	r, _, err := newReplay(g, skipT)
	if err != nil {
		return nil, err
	}
	// The fast solver's sieve looks at every placement once.
	return r.Outline(replay.Outline{Distinct: placements(g), SolverWork: placements(g)}), nil
}

// StepAt computes one step from the checkpoints of the same search's [Outline].
func StepAt(g grid.Grid, skipT bool, checkpoints []int32, index int) (step Step, err error) {
	r, w, err := newReplay(g, skipT)
	if err != nil {
		return Step{}, err
	}
	position, err := r.Seek(checkpoints, index, func() { step = w.describe() })
	step.Index, step.Trials, step.NextTrial = index, position.Trials, position.NextTrial
	return step, err
}

func newReplay(g grid.Grid, skipT bool) (replay.Replay, *watcher, error) {
	if err := checkWatchable(g); err != nil {
		return replay.Replay{}, nil, err
	}
	w := &watcher{search: newSearch(g), board: g}
	w.skipT = skipT
	return replay.Replay{Search: w, Interval: cellsPerInterval, Board: g, Variant: skipT}, w, nil
}

func checkWatchable(g grid.Grid) error {
	if len(g.Values) > maxCells {
		return &grid.Error{Code: replay.TooLongToWatch, Got: len(g.Values), Want: maxCells,
			Message: fmt.Sprintf("the board has more than %d cells, too many to watch", maxCells)}
	}
	if placements(g) == 0 {
		_, err := tetromino.Solve(g) // words the refusal
		return err
	}
	return tetromino.Limits().Check(g)
}

// placements counts the ways to lay a tetromino on g.
func placements(g grid.Grid) (count int) {
	for _, orientation := range shapes.Orientations {
		left, right, bottom := 0, 0, 0
		for _, offset := range orientation.Offsets {
			left, right, bottom = min(left, offset.Col), max(right, offset.Col), max(bottom, offset.Row)
		}
		count += max(0, g.Rows-bottom) * max(0, g.Cols-(right-left))
	}
	return count
}
