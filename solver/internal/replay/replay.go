// Package replay shows any step of a long search without storing the steps.
//
// One pass over the search notes a checkpoint at regular intervals. A step is then computed by
// resuming the search from the checkpoint before it, so it costs one interval at most.
package replay

import (
	"iter"
	"slices"

	"gridyard/solver/grid"
)

// The causes that a replay adds.
const (
	TooLongToWatch grid.Code = "tooLongToWatch" // the search has more than Want wall sets or cells
	BadStep        grid.Code = "badStep"        // a step that the search lacks, or another search's checkpoints
)

// An Event is a set of flags that say what a step means to a replay.
type Event int

// The flags of an Event.
const (
	Resumable   Event = 1 << iota // the search can be saved here; never a Trial as well
	Trial                         // a candidate is scored
	Improvement                   // the best so far rises
)

// A Search tells an observer of each of its steps.
type Search interface {
	// Run begins with the step that was saved, or with the first if saved is empty.
	// It tells of no more steps once observe has returned false.
	Run(saved []int32, observe func(Event) (goOn bool))
	// Save returns the state of the Resumable step that is being observed.
	Save() []int32
}

// A Replay is one search of one puzzle.
type Replay struct {
	Search   Search
	Interval int // Resumable steps between two checkpoints: about a millisecond in WebAssembly

	// These tie the checkpoints to their puzzle.
	Board   grid.Grid
	K       int
	Variant bool
}

// An Outline is what is known of a whole search.
type Outline struct {
	Steps        int
	Improvements []int32 // step indexes; if there are too many, an even sample that ends with the last
	Checkpoints  []int32 // opaque
	Trials       int     // the candidates that this search scores
	Distinct     int     // the different candidates on the board
	Orders       int     // the ordered choices of walls, in Laboratory
	SolverWork   int     // the fast solver's counted work on this board
}

// Outline runs the whole search, and adds what it learns to known.
// It yields nil at each checkpoint, and the outline last.
func (r Replay) Outline(known Outline) iter.Seq[*Outline] {
	return func(yield func(*Outline) bool) {
		outline, improvements := known, sample{stride: 1}
		checkpoints, awaitingTrial := []checkpoint{{}}, 0
		settle := func(nextTrial int) {
			for ; awaitingTrial < len(checkpoints); awaitingTrial++ {
				checkpoints[awaitingTrial].nextTrial = nextTrial
			}
		}
		resumables, wanted := 0, true
		r.Search.Run(nil, func(event Event) bool {
			if event&Resumable != 0 {
				if resumables++; resumables%r.Interval == 0 {
					checkpoints = append(checkpoints, checkpoint{index: outline.Steps, trials: outline.Trials, saved: r.Search.Save()})
					wanted = yield(nil)
				}
			}
			if event&Trial != 0 {
				outline.Trials++
				settle(outline.Steps)
			}
			if event&Improvement != 0 {
				improvements.add(int32(outline.Steps))
			}
			outline.Steps++
			return wanted
		})
		if wanted {
			settle(outline.Steps - 1)
			outline.Improvements, outline.Checkpoints = improvements.list(), r.pack(checkpoints, outline.Steps)
			yield(&outline)
		}
	}
}

// A Position says where a step lies among the trials.
type Position struct {
	Trials    int // up to and including the step
	NextTrial int // the index of the next later trial, or else of the last step
}

// Seek resumes the search, and calls look while it stands at the step with this index.
func (r Replay) Seek(packed []int32, index int, look func()) (Position, error) {
	checkpoints, steps, err := r.unpack(packed)
	if err != nil {
		return Position{}, err
	}
	if index < 0 || index >= steps {
		return Position{}, &grid.Error{Code: BadStep, Got: index, Want: steps - 1, Message: "the search has no such step"}
	}
	// The end counts as a checkpoint, so there is always one after the step.
	checkpoints = append(checkpoints, checkpoint{index: steps, nextTrial: steps - 1})
	after := slices.IndexFunc(checkpoints, func(c checkpoint) bool { return c.index > index })
	from, to := checkpoints[after-1], checkpoints[after]

	position, current := Position{from.trials, to.nextTrial}, from.index
	r.Search.Run(from.saved, func(event Event) bool {
		if event&Trial != 0 {
			if current > index {
				position.NextTrial = current
				return false
			}
			position.Trials++
		}
		if current == index {
			look()
		}
		current++
		return current < to.index
	})
	return position, nil
}
