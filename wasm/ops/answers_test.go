package ops

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/problem"
)

func TestEveryBoardOfABatchIsAnswered(t *testing.T) {
	eachProblem(t, func(t *testing.T, id ProblemID, p *problem.Record) {
		first, err := suiteCase(caseRequest{id, 0})
		if err != nil {
			t.Fatal(err)
		}
		news, err := answerAll(batch{id, slices.Repeat([]grid.Grid{first.Grid, tooSmall}, 31), p.ClassicK})
		if err != nil {
			t.Fatal(err)
		}
		var last answers
		for known := range news {
			if known != nil {
				last = *known
			}
		}
		want := slices.Repeat([]int32{int32(first.Expected), -1}, 31)
		if !slices.Equal(last.Values, want) || !slices.Equal(last.Bounds, want) {
			t.Errorf("got %v, want %v", last, want)
		}
	})
}
