package problemtest

import (
	"slices"
	"testing"

	"gridyard/solver/check"
	"gridyard/solver/grid"
)

func (p Checker) testNaming(t *testing.T) {
	for index, m := range p.Mistakes {
		boards := p.Boards[:p.Traps]
		if m.Kind == p.Untrapped {
			boards = p.Boards
		}
		for _, lucky := range []bool{false, true} {
			found := p.Diagnose(makes(m, lucky).observe(boards))
			if len(found) != 1 || name(found[0]) != name(m) {
				t.Errorf("solver %d, %s, is named as %v", index, name(m), found)
			}
		}
	}
}

func (p Checker) testNoGuessing(t *testing.T) {
	for behaviour, run := range map[string]program{
		"is right":       right(p.Problem),
		"always crashes": func(g grid.Grid) check.Observation { return check.Observation{Grid: g, Crashed: true} },
		"prints 0":       func(g grid.Grid) check.Observation { return check.Observation{Grid: g} },
		"prints 4":       func(g grid.Grid) check.Observation { return check.Observation{Grid: g, Output: 4} },
	} {
		for count := range p.Traps + 1 {
			if found := p.Diagnose(run.observe(p.Boards[:count])); found != nil {
				t.Errorf("a program that %s on %d boards is named as %v", behaviour, count, found)
			}
		}
	}
}

func (p Checker) testStrayFailure(t *testing.T) {
	seen := right(p.Problem).observe(p.Boards[:p.Traps])
	for index, was := range seen {
		for _, stray := range []check.Observation{{Crashed: true}, {Output: was.Output - 1}, {Output: was.Output + 1}} {
			stray.Grid = was.Grid
			others := slices.Delete(slices.Clone(seen), index, index+1)
			if found := p.Diagnose(slices.Insert(others, 0, stray)); found != nil {
				t.Errorf("%v is named as %v", stray, found)
			}
		}
	}
}

func (p Checker) testBeyondClassic(t *testing.T) {
	seen := makes(p.Mistakes[0], false).observe(p.Boards[:p.Traps])
	if found := p.Diagnose(append(seen, check.Observation{Grid: grid.New(2, 40), Crashed: true})); len(found) != 1 {
		t.Errorf("got %v", found)
	}
}
