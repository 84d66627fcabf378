package ops

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/op"
	"gridyard/solver/problem"
	"gridyard/solver/problems"
)

func TestTrialsCarryTheirInputAndABestPlacement(t *testing.T) {
	eachProblem(t, func(t *testing.T, id ProblemID, p *problem.Record) {
		size, err := describeSuite(suiteRequest{id})
		if err != nil {
			t.Fatal(err)
		}
		checker := p.Checker()
		e, mistake := evidence{Problem: id}, checker.Mistakes[0]
		for index := range size.Cases {
			c, err := suiteCase(caseRequest{id, index})
			if err != nil {
				t.Fatal(err)
			}
			read, err := readText(textOffer{id, c.Text})
			if err != nil || !reflect.DeepEqual(read.Boards[0], c.Grid) {
				t.Errorf("case %d: %q reads as %v, %v", index, c.Text, read, err)
			}
			if cells, value := checker.Solve(c.Grid); !slices.Equal(c.Cells, cells) || c.Expected != value {
				t.Errorf("case %d: %v are not worth %d", index, c.Cells, c.Expected)
			}
			if index < size.Traps {
				e.Observations = append(e.Observations, observation{Grid: c.Grid, Output: mistake.Run(c.Grid).Least})
			}
		}
		if d, err := diagnose(e); err != nil || len(d.Findings) != 1 || d.Findings[0].Kind != mistake.Kind {
			t.Errorf("got %v, %v", d, err)
		}
	})
}

func TestAnOwnBoardNeedNotBeClassicButNeedsAnAnswer(t *testing.T) {
	eachProblem(t, func(t *testing.T, id ProblemID, _ *problem.Record) {
		if own, err := ownTrial(ownRequest{id, grid.Of([][]int32{{2, 0, 0, 0, 0}})}); err != nil || own.Expected == 0 {
			t.Errorf("got %v, %v", own, err)
		}
		if _, err := ownTrial(ownRequest{id, tooSmall}); err == nil {
			t.Error("a board of two cells has an answer")
		}
	})
}

func TestSimplerBoardsRunOut(t *testing.T) {
	eachProblem(t, func(t *testing.T, id ProblemID, p *problem.Record) {
		checker := p.Checker()
		last, _ := suiteCase(caseRequest{id, checker.Count() - 1})
		next, err := simplerBoard(shrinkRequest{id, last.Grid, 1})
		if err != nil || next == nil || !next.Smaller || next.Place != 1 {
			t.Fatalf("got %v, %v", next, err)
		}
		if _, want := checker.Solve(next.Trial.Grid); next.Trial.Expected != want {
			t.Errorf("expects %d, want %d", next.Trial.Expected, want)
		}
		if next, err := simplerBoard(shrinkRequest{id, last.Grid, 1000}); next != nil || err != nil {
			t.Errorf("got %v, %v", next, err)
		}
	})
}

func TestCheckRefusesBadRequests(t *testing.T) {
	id, torn := ProblemID(problems.All[0].ID), grid.Grid{Rows: 3, Cols: 3}
	for _, bad := range []struct {
		name string
		args any
		want grid.Code
	}{
		{"check.suite", suiteRequest{"chess"}, op.BadArgument},
		{"check.case", caseRequest{id, -1}, op.BadArgument},
		{"check.case", caseRequest{id, 1000}, op.BadArgument},
		{"check.smaller", shrinkRequest{id, grid.New(3, 3), -1}, op.BadArgument},
		{"check.smaller", shrinkRequest{id, torn, 0}, grid.BadLength},
		{"check.diagnose", evidence{id, []observation{{Grid: torn}}}, grid.BadLength},
	} {
		var cause *grid.Error
		if _, err := Table[bad.name].Run(bad.args); !errors.As(err, &cause) || cause.Code != bad.want {
			t.Errorf("%s %v: got %v, want %s", bad.name, bad.args, err, bad.want)
		}
	}
}
