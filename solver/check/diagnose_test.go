package check_test

import (
	"slices"
	"testing"

	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/tetromino/mistakes"
)

func TestEachMistakeIsNamedAsItselfAlone(t *testing.T) {
	eachProblem(t, func(t *testing.T, p check.Problem) {
		for index, m := range p.Mistakes {
			boards := p.Boards[:p.Traps]
			if m.Kind == mistakes.SpreadOverflow {
				boards = p.Boards
			}
			for _, lucky := range []bool{false, true} {
				found := p.Diagnose(makes(m, lucky).observe(boards))
				if len(found) != 1 || name(found[0]) != name(m) {
					t.Errorf("solver %d, %s, is named as %v", index, name(m), found)
				}
			}
		}
	})
}

func TestNothingIsGuessed(t *testing.T) {
	eachProblem(t, func(t *testing.T, p check.Problem) {
		for behaviour, run := range map[string]program{
			"is right":       right(p),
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
	})
}

func TestOneStrayFailureIsNoPattern(t *testing.T) {
	eachProblem(t, func(t *testing.T, p check.Problem) {
		seen := right(p).observe(p.Boards[:p.Traps])
		for index, was := range seen {
			for _, stray := range []check.Observation{{Crashed: true}, {Output: was.Output - 1}, {Output: was.Output + 1}} {
				stray.Grid = was.Grid
				others := slices.Delete(slices.Clone(seen), index, index+1)
				if found := p.Diagnose(slices.Insert(others, 0, stray)); found != nil {
					t.Errorf("%v is named as %v", stray, found)
				}
			}
		}
	})
}

func TestBoardsBeyondTheClassicLimitsAreNoEvidence(t *testing.T) {
	eachProblem(t, func(t *testing.T, p check.Problem) {
		seen := makes(p.Mistakes[0], false).observe(p.Boards[:p.Traps])
		if found := p.Diagnose(append(seen, check.Observation{Grid: grid.New(2, 40), Crashed: true})); len(found) != 1 {
			t.Errorf("got %v", found)
		}
	})
}

func TestNegativeIndexWrapsRound(t *testing.T) {
	p, g := problems["tetromino"], check.Drawn("252888/742817/718542/611191")[0]()
	for _, m := range p.Mistakes {
		if m.Kind == mistakes.NegativeIndex && m.Run(g) == check.Prints(33) && right(p)(g).Output == 32 {
			return
		}
	}
	t.Error("no solver prints 33 for 32")
}
