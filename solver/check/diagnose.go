package check

import "gridyard/solver/grid"

// A MistakeKind names a mistake, so that the page can word it.
type MistakeKind string

// A Mistake is one wrong solver. A kind has several when real programs make it in several ways.
type Mistake struct {
	Kind  MistakeKind
	Shape []grid.Cell // the one orientation that it misses, if that is the mistake
	// Run takes a classic board, and leaves it as it was.
	Run func(grid.Grid) Outcome
}

// An Outcome is what programs with one mistake may do on one board.
type Outcome struct {
	Least, Most int // the outputs, which are several if they hang on how ties are broken
	MayCrash    bool
}

// Prints returns the outcome that is this output and nothing else.
func Prints(output int) Outcome { return Outcome{Least: output, Most: output} }

// Crashes returns the outcome that has no output.
func Crashes() Outcome { return Outcome{Least: 1, Most: 0, MayCrash: true} }

// An Observation is what a learner's program did on one board.
type Observation struct {
	Grid    grid.Grid
	Crashed bool
	Output  int
}

func (o Outcome) allows(seen Observation) bool {
	if seen.Crashed {
		return o.MayCrash
	}
	return o.Least <= seen.Output && seen.Output <= o.Most
}

// Diagnose returns one mistake of each kind that explains every observation. It names none for a
// program that never failed, or never printed two different numbers. Boards beyond the classic
// limits are no evidence, since a program owes them nothing.
func (p Problem) Diagnose(observations []Observation) (found []Mistake) {
	evidence := p.smallFirst(observations)
	if !outputsVary(evidence) || !p.anyFailure(evidence) {
		return nil
	}
	for _, mistake := range p.Mistakes {
		if !hasKind(found, mistake.Kind) && mistake.explains(evidence) {
			found = append(found, mistake)
		}
	}
	return found
}

// smallFirst keeps the classic boards, and lets the cheap ones rule out most mistakes.
func (p Problem) smallFirst(observations []Observation) []Observation {
	var small, large []Observation
	for _, seen := range observations {
		switch {
		case !p.Classic(seen.Grid):
		case len(seen.Grid.Values) <= readableCells:
			small = append(small, seen)
		default:
			large = append(large, seen)
		}
	}
	return append(small, large...)
}

func outputsVary(evidence []Observation) bool {
	first, printed := 0, false
	for _, seen := range evidence {
		switch {
		case seen.Crashed:
		case !printed:
			first, printed = seen.Output, true
		case seen.Output != first:
			return true
		}
	}
	return false
}

func (p Problem) anyFailure(evidence []Observation) bool {
	for _, seen := range evidence {
		if _, expected := p.Solve(seen.Grid); seen.Crashed || seen.Output != expected {
			return true
		}
	}
	return false
}

func hasKind(mistakes []Mistake, kind MistakeKind) bool {
	for _, mistake := range mistakes {
		if mistake.Kind == kind {
			return true
		}
	}
	return false
}

func (m Mistake) explains(evidence []Observation) bool {
	for _, seen := range evidence {
		if !m.Run(seen.Grid).allows(seen) {
			return false
		}
	}
	return true
}
