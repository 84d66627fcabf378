package mistakes

import (
	"slices"

	"gridyard/solver/check"
)

// What the probes find.
const (
	Missed check.FindingKind = "missed"
	Summed check.FindingKind = "summed"
)

// mostProbed is the most cells that a board may have. A probe takes a run for each cell or placement.
const mostProbed = 48

// probe looks for both kinds of fault, since a slip in a shape gives one of each. The failing board's own comes first.
func probe(x *check.Experiment, pieces []piece) []check.Finding {
	if len(x.Failing.Values) > mostProbed {
		return nil
	}
	output, ok := x.Ask(x.Failing)
	switch {
	case !ok:
		return nil
	case output > answer(x.Failing):
		return slices.Concat(findSum(x, x.Failing), findMissed(x, pieces))
	}
	missed := findMissed(x, pieces)
	if missed == nil {
		return findSum(x, x.Failing)
	}
	for _, seen := range x.Seen {
		if !seen.Crashed && len(seen.Grid.Values) <= mostProbed && seen.Output > answer(seen.Grid) {
			return append(missed, findSum(x, seen.Grid)...)
		}
	}
	return missed
}
