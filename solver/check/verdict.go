package check

import "slices"

// A State is a verdict in one word.
type State string

// The states.
const (
	Running    State = "running"
	Passed     State = "passed"
	Wrong      State = "wrong"
	Crashed    State = "crashed"
	Slow       State = "slow"
	CannotTell State = "unsupported"
)

// A Phase is what a running check is doing.
type Phase string

// The phases, in their order.
const (
	Small      Phase = "small"
	Timing     Phase = "timing"
	Large      Phase = "large"
	Shrinking  Phase = "shrinking"
	Explaining Phase = "explaining" // the state and the failure are final by now
	Over       Phase = "over"
)

// A Verdict is all that is known of a program so far.
type Verdict struct {
	State     State
	Phase     Phase
	Done, All int // boards of this phase
	Right     int // boards that it got right
	Unrun     int // cases that a passed program was spared
	Failure   *Failure
	Findings  []Finding
	Speed     *Speed
	Retry     Retry
}

// A Retry is how a program did on the board that the last check failed on.
type Retry string

// The retries.
const (
	NotRetried Retry = ""
	Fixed      Retry = "fixed"
	StillFails Retry = "stillFails"
)

// conclude completes a verdict from the runs, and the failure among them if there is one.
func conclude(v Verdict, runs []run, failure *Failure) Verdict {
	v.State, v.Phase, v.Failure = Passed, Over, failure
	if failure == nil {
		return v
	}
	switch failure.Slip {
	case ErrorSlip, ExitSlip, StackSlip, MemorySlip:
		v.State = Crashed
	case Endless, Late:
		v.State = Slow
	case Unsupported:
		v.State = CannotTell
	default:
		v.State = Wrong
	}
	if alwaysTheSame(runs) && failure.Slip != Silent {
		failure.Slip = Constant
	}
	return v
}

// fewestToTell is how many runs it takes to say what a program always does.
const fewestToTell = 20

func alwaysTheSame(runs []run) bool {
	differs := func(r run) bool { return r.Ending != Finished || r.Output != runs[0].Output }
	return len(runs) >= fewestToTell && !slices.ContainsFunc(runs, differs)
}

// observations returns nothing unless the failure is a number or a crash to explain.
func observations(runs []run, failure *Failure) (seen []Observation) {
	if failure == nil || failure.Slip.costly() || failure.Slip == Late || failure.Slip == OnlyExtra {
		return nil
	}
	at := answerPlace(runs)
	for _, r := range runs {
		if o, ok := r.observation(at); ok {
			seen = append(seen, o)
		}
	}
	return seen
}

// observation takes an output that is no number for a crash.
func (r run) observation(at place) (Observation, bool) {
	value, isNumber := number(r.words[at])
	return Observation{r.Grid, r.Ending != Finished || !isNumber, value}, !r.slip(at).costly()
}
