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

func score(a play.Attempt) (lab.Outbreak, error) { return lab.Spread(a.Puzzle.Grid, a.Cells) }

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
