package check

import (
	"slices"

	"gridyard/solver/grid"
)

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
	Small     Phase = "small"
	Timing    Phase = "timing"
	Large     Phase = "large"
	Shrinking Phase = "shrinking"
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
}

// A Finding is a mistake that explains every run.
type Finding struct {
	Kind  MistakeKind
	Shape []grid.Cell // the missing orientation, from the corner of its box; else empty
}

// conclude completes a verdict from the runs, and the failure among them if there is one.
func (p Problem) conclude(v Verdict, runs []run, failure *Failure) Verdict {
	v.State, v.Failure = Passed, failure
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
	if !failure.Slip.costly() && failure.Slip != Late {
		v.Findings = p.findings(runs)
	}
	return v
}

// fewestToTell is how many runs it takes to say what a program always does.
const fewestToTell = 20

func alwaysTheSame(runs []run) bool {
	differs := func(r run) bool { return r.Ending != Finished || r.Output != runs[0].Output }
	return len(runs) >= fewestToTell && !slices.ContainsFunc(runs, differs)
}

// findings names a mistake only if its wrong solver agrees with every run, so an output that is no number names none.
func (p Problem) findings(runs []run) (found []Finding) {
	at := answerPlace(runs)
	var observations []Observation
	for _, r := range runs {
		value, isNumber := number(r.words[at])
		switch {
		case r.slip(at).costly():
		case r.Ending != Finished || isNumber:
			observations = append(observations, Observation{r.Grid, r.Ending != Finished, value})
		default:
			return nil
		}
	}
	if len(observations) < fewestToTell {
		return nil
	}
	for _, mistake := range p.Diagnose(observations) {
		found = append(found, Finding{mistake.Kind, mistake.Shape})
	}
	return found
}
