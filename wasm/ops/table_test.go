package ops

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/problem"
	"gridyard/solver/problems"
)

func eachProblem(t *testing.T, test func(t *testing.T, id ProblemID, p *problem.Record)) {
	for _, p := range problems.All {
		t.Run(p.ID, func(t *testing.T) { test(t, ProblemID(p.ID), p) })
	}
}

// tooSmall is a board that no problem has an answer for.
var tooSmall = grid.Of([][]int32{{2, 0}})

func TestEveryProblemHasTheOperationsThatThePanelsCall(t *testing.T) {
	for _, p := range problems.All {
		for _, name := range []string{"solve", "outline", "step", "hint", "new", "daily"} {
			if All()[p.ID+"."+name].Run == nil {
				t.Errorf("%s lacks %s", p.ID, name)
			}
		}
	}
}

func TestWarmUpEndsWithoutNews(t *testing.T) {
	rounds, err := warmUp(struct{}{})
	if news := slices.Collect(rounds); err != nil || !slices.Equal(news, make([]*int, warmUpRounds)) {
		t.Errorf("got %v, %v", news, err)
	}
}
