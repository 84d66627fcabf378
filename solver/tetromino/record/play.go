package record

import (
	"iter"

	"gridyard/solver/internal/play"
	"gridyard/solver/problem"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/puzzle"
)

func score(a play.Attempt) (tetromino.Placement, error) {
	return tetromino.Place(a.Puzzle.Grid, a.Cells)
}

func hint(r play.HintRequest) (iter.Seq[*play.Hint], error) {
	nearest, err := puzzle.Nearest(r.Puzzle.Grid, r.Own, r.Best)
	if err != nil {
		return nil, err
	}
	return play.HintTowards(nearest[:], r.Own), nil
}

func newPuzzle(rank int, seed uint64) problem.Puzzle {
	return problem.Puzzle{Grid: puzzle.New(puzzle.Level(rank), seed)}
}
