package record

import (
	"iter"

	"gridyard/solver/grid"
	"gridyard/solver/internal/play"
	"gridyard/solver/lab"
	"gridyard/solver/lab/puzzle"
	"gridyard/solver/op"
	"gridyard/solver/problem"
)

// A placement is new walls on a puzzle's board.
type placement struct {
	Puzzle problem.Puzzle
	Cells  []grid.Cell
}

func score(p placement) (lab.Outbreak, error) { return lab.Spread(p.Puzzle.Grid, p.Cells) }

// A position is a judged attempt, with the outbreak that its walls so far allow.
type position struct {
	Judgement play.Judgement
	Outbreak  lab.Outbreak
}

func judge(a play.Attempt) (p position, err error) {
	board, k := a.Puzzle.Grid, a.Puzzle.K
	if err := lab.Limits().Check(board); err != nil {
		return p, err
	}
	p.Judgement, err = play.Rules{
		Size: k,
		Add: func(walls []grid.Cell, pressed grid.Cell) ([]grid.Cell, play.Objection) {
			switch {
			case board.At(pressed) != lab.Empty:
				return walls, play.NotEmpty
			case len(walls) >= k:
				return walls, play.NoneLeft
			}
			return append(walls, pressed), play.NoObjection
		},
		Score: func(walls []grid.Cell) (_ int, _ play.Objection, err error) {
			p.Outbreak, err = lab.Spread(board, walls)
			return p.Outbreak.Safe, play.NoObjection, err
		},
	}.Judge(a)
	return p, err
}

func hint(r play.HintRequest) (iter.Seq[*play.Hint], error) {
	if len(r.Best) != r.Puzzle.K {
		return nil, &grid.Error{Code: op.BadArgument, Message: "the best placement must have exactly K walls"}
	}
	nearest, err := puzzle.Nearest(r.Puzzle.Grid, r.Own, r.Best)
	if err != nil {
		return nil, err
	}
	return func(yield func(*play.Hint) bool) {
		for walls := range nearest {
			if walls != nil {
				play.HintTowards(walls, r.Own)(yield)
			} else if !yield(nil) {
				return
			}
		}
	}, nil
}

func newPuzzle(rank int, seed uint64) problem.Puzzle {
	board, k := puzzle.New(puzzle.Level(rank), seed)
	return problem.Puzzle{Grid: board, K: k}
}

func dailyPuzzle(weekday int, seed uint64) problem.Puzzle {
	board, k := puzzle.Daily(weekday, seed)
	return problem.Puzzle{Grid: board, K: k}
}
