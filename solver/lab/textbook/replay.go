package textbook

import (
	"fmt"
	"iter"

	"gridyard/solver/grid"
	"gridyard/solver/internal/replay"
	"gridyard/solver/lab"
	"gridyard/solver/lab/internal/model"
	fast "gridyard/solver/lab/internal/search"
)

// Work is counted as wall sets times cells, and no board as smaller than the largest classic one.
const (
	classicCells    = 8 * 8
	maxWork         = 1 << 25 // enough for every order of three walls on a classic board, and for the hardest new puzzles
	workPerInterval = 1 << 14 // which makes at most 2,048 intervals
)

// TooManyOrders says that a search is too long to watch only because it restarts. Want is the limit.
const TooManyOrders grid.Code = "tooManyOrders"

// Outline runs the whole search in slices. It yields nil after each, and the outline last.
// With restart, every loop begins at the first cell.
func Outline(g grid.Grid, k int, restart bool) (iter.Seq[*replay.Outline], error) {
	r, _, err := newReplay(g, k, restart)
	if err != nil {
		return nil, err
	}
	return func(yield func(*replay.Outline) bool) {
		known, empties := replay.Outline{Distinct: 1, Orders: 1}, len(g.Find(empty))
		for built := range k {
			known.Distinct = known.Distinct * (empties - built) / (built + 1)
			known.Orders *= empties - built
		}
		for known.SolverWork = range regionsGrown(g, k) {
			if !yield(nil) {
				return
			}
		}
		r.Outline(known)(yield)
	}, nil
}

// StepAt computes one step from the checkpoints of the same search's [Outline].
func StepAt(g grid.Grid, k int, restart bool, checkpoints []int32, index int) (step Step, err error) {
	r, w, err := newReplay(g, k, restart)
	if err != nil {
		return Step{}, err
	}
	position, err := r.Seek(checkpoints, index, func() { step = w.describe() })
	step.Index, step.Trials, step.NextTrial = index, position.Trials, position.NextTrial
	return step, err
}

func newReplay(g grid.Grid, k int, restart bool) (replay.Replay, *watcher, error) {
	if _, err := lab.Search(g, k); err != nil { // checks the puzzle, and searches nothing yet
		return replay.Replay{}, nil, err
	}
	cells := max(len(g.Values), classicCells)
	limit, empties := maxWork/cells, len(g.Find(empty))
	if triesMoreThan(limit, empties, k, false) {
		return replay.Replay{}, nil, &grid.Error{Code: replay.TooLongToWatch, Want: limit,
			Message: fmt.Sprintf("the search builds more than %d sets of walls, too many to watch", limit)}
	}
	if restart && triesMoreThan(limit, empties, k, true) {
		return replay.Replay{}, nil, &grid.Error{Code: TooManyOrders, Want: limit,
			Message: fmt.Sprintf("the search builds more than %d orders of walls, too many to watch", limit)}
	}
	w := &watcher{search: search{board: g.Clone(), k: k, restart: restart}}
	return replay.Replay{Search: w, Interval: workPerInterval / cells, Board: g, K: k, Variant: restart}, w, nil
}

// triesMoreThan counts the unfinished sets too: they are most of the work when k is near empties.
func triesMoreThan(limit, empties, k int, restart bool) bool {
	sets, total := 1, 0
	for built := 0; built < k && total <= limit; built++ {
		sets *= empties - built
		if !restart {
			sets /= built + 1
		}
		total += sets
	}
	return total > limit
}

// regionsGrown runs the fast solver until it has proved its answer, and yields its count after each slice.
func regionsGrown(g grid.Grid, k int) iter.Seq[int] {
	return func(yield func(int) bool) {
		unwalled, _ := lab.Spread(g, nil) // the board has been checked
		for progress := range fast.Run(model.New(g, unwalled.Rounds), k, fast.Options{}) {
			proved := len(progress.Best[k]) >= min(progress.Ceilings[k], unwalled.Infected-k)
			if !yield(progress.Grown) || proved {
				return
			}
		}
	}
}
