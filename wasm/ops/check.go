package ops

import (
	"strconv"

	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/op"
)

func (id ProblemID) checker() (check.Problem, error) {
	p, err := id.find()
	if err != nil {
		return check.Problem{}, err
	}
	return p.Checker(), nil
}

type suiteRequest struct{ Problem ProblemID }

type suite struct {
	Cases   int
	Samples []check.Trial
}

func describeSuite(r suiteRequest) (suite, error) {
	p, err := r.Problem.checker()
	described := suite{Cases: len(p.Cases)}
	for _, build := range p.Samples {
		described.Samples = append(described.Samples, p.Trial(build()))
	}
	return described, err
}

type ownRequest struct {
	Problem ProblemID
	Grid    grid.Grid
}

type ownTrial struct {
	Trial  check.Trial
	Beyond []grid.Range // the classic limits that the board breaks
}

// trialOf makes a trial of the visitor's own board, which need not be classic or even have an answer.
func trialOf(r ownRequest) (ownTrial, error) {
	record, err := r.Problem.find()
	if err == nil {
		err = record.Limits.Check(r.Grid)
	}
	if err != nil {
		return ownTrial{}, err
	}
	p := record.Checker()
	trial := p.Trial(r.Grid)
	if len(trial.Cells) == 0 {
		return ownTrial{}, &grid.Error{Code: grid.NoPlacement, Message: "the board has no answer to check against"}
	}
	return ownTrial{trial, p.Beyond(r.Grid)}, nil
}

type judgeRequest struct {
	Trial  check.Trial
	Result check.Result
}

func judge(r judgeRequest) (check.Failure, error) { return check.Judge(r.Trial, r.Result), nil }

type reviewRequest struct {
	Problem ProblemID
	Report  []check.Reported
}

func review(r reviewRequest) (check.Verdict, error) {
	p, err := r.Problem.checker()
	if err != nil {
		return check.Verdict{}, err
	}
	for _, line := range r.Report {
		if line.Case < 0 || line.Case >= len(p.Cases) {
			return check.Verdict{}, &grid.Error{Code: op.BadArgument, Message: "the suite has no case " + strconv.Itoa(line.Case)}
		}
	}
	return p.Review(r.Report)
}
