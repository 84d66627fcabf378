package search

// A worker has a shelter of its own and runs as a coroutine, so it can pause anywhere, however deep
// in a tree or a flow, and lose nothing. Counted steps serve as its clock, so every run is the same.

import (
	"cmp"

	"gridyard/solver/lab/internal/closure"
)

const (
	stepsPerSlice = 12_000 // between two pauses: about half a millisecond in WebAssembly
	stepsPerGrow  = 4      // for the bookkeeping around a Grow, which the shelter does not count
)

type worker struct {
	*records
	shelter *closure.Shelter

	pause     func() (resume bool)
	ownSteps  int64 // those that the shelter does not count
	slice     int64 // steps between two pauses
	nextPause int64
	stopped   bool // every loop must end
}

func newWorker(r *records, options Options, pause func() bool) worker {
	slice := cmp.Or(options.StepsPerSlice, stepsPerSlice)
	return worker{records: r, shelter: closure.New(r.graph), pause: pause, slice: slice, nextPause: slice}
}

func (w *worker) steps() int64 { return w.shelter.Work() + w.ownSteps }

// Spend counts steps, pauses if the slice is over, and reports whether to go on.
func (w *worker) Spend(steps int) bool {
	w.ownSteps += int64(steps)
	if w.steps() >= w.nextPause && !w.stopped {
		w.nextPause = w.steps() + w.slice
		w.stopped = !w.pause()
	}
	return !w.stopped
}
