package ops

import (
	"strconv"

	"gridyard/solver/boardtext"
	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/op"
)

type suiteRequest struct{ Problem ProblemID }

type suite struct {
	Cases int
	Traps int // the first cases, which a program must run before its mistake is named
}

func describeSuite(r suiteRequest) (suite, error) {
	p, err := r.Problem.checker()
	return suite{p.Count(), p.Traps}, err
}

// checker returns the problem as Check code sees it, unless one of the boards is malformed.
func (id ProblemID) checker(boards ...grid.Grid) (check.Problem, error) {
	p, err := id.find()
	if err != nil {
		return check.Problem{}, err
	}
	for _, board := range boards {
		if err := p.Limits.Check(board); err != nil {
			return check.Problem{}, err
		}
	}
	return p.Checker(), nil
}

// A trial is a board to run a program on.
type trial struct {
	Grid     grid.Grid
	Text     string // the program's input
	Expected int
	Cells    []grid.Cell // a best placement
}

func newTrial(p check.Problem, board grid.Grid) trial {
	cells, expected := p.Solve(board)
	return trial{board, boardtext.Write(board), expected, cells}
}

type caseRequest struct {
	Problem ProblemID
	Index   int
}

func suiteCase(r caseRequest) (trial, error) {
	p, err := r.Problem.checker()
	if err != nil {
		return trial{}, err
	}
	if r.Index < 0 || r.Index >= p.Count() {
		return trial{}, &grid.Error{Code: op.BadArgument, Message: "the suite has no case " + strconv.Itoa(r.Index)}
	}
	return newTrial(p, p.Boards[r.Index]()), nil
}

type ownRequest struct {
	Problem ProblemID
	Grid    grid.Grid
}

// ownTrial makes a trial of the visitor's own board, which need not be classic or even have an answer.
func ownTrial(r ownRequest) (trial, error) {
	p, err := r.Problem.checker(r.Grid)
	if err != nil {
		return trial{}, err
	}
	own := newTrial(p, r.Grid)
	if len(own.Cells) == 0 {
		return trial{}, &grid.Error{Code: grid.NoPlacement, Message: "the board has no answer to check against"}
	}
	return own, nil
}

type shrinkRequest struct {
	Problem ProblemID
	Grid    grid.Grid
	From    int // the first place to consider
}

type candidate struct {
	Trial   trial
	Place   int
	Smaller bool // it has fewer cells
}

func simplerBoard(r shrinkRequest) (*candidate, error) {
	p, err := r.Problem.checker(r.Grid)
	if err != nil {
		return nil, err
	}
	if r.From < 0 {
		return nil, &grid.Error{Code: op.BadArgument, Message: "places count from 0"}
	}
	next, ok := p.Simpler(r.Grid, r.From)
	if !ok {
		return nil, nil
	}
	return &candidate{newTrial(p, next.Grid), next.Place, next.Smaller}, nil
}

type evidence struct {
	Problem      ProblemID
	Observations []observation
}

type observation check.Observation

type diagnosis struct{ Findings []finding }

type finding struct {
	Kind  check.MistakeKind
	Shape []grid.Cell // the missing orientation, from the corner of its box; else empty
}

func diagnose(e evidence) (diagnosis, error) {
	boards, observations := make([]grid.Grid, len(e.Observations)), make([]check.Observation, len(e.Observations))
	for i, seen := range e.Observations {
		boards[i], observations[i] = seen.Grid, check.Observation(seen)
	}
	p, err := e.Problem.checker(boards...)
	if err != nil {
		return diagnosis{}, err
	}
	var d diagnosis
	for _, mistake := range p.Diagnose(observations) {
		d.Findings = append(d.Findings, finding{mistake.Kind, mistake.Shape})
	}
	return d, nil
}
