package record

import (
	"iter"

	"gridyard/solver/grid"
	"gridyard/solver/internal/play"
	"gridyard/solver/problem"
	"gridyard/solver/tetromino"
	"gridyard/solver/tetromino/puzzle"
)

const pieceSize = 4

// A position is a judged attempt. Its cells are all there is to draw.
type position struct {
	Judgement play.Judgement
}

func judge(a play.Attempt) (position, error) {
	judgement, err := play.Rules{
		Size: pieceSize,
		Add: func(own []grid.Cell, pressed grid.Cell) ([]grid.Cell, play.Objection) {
			if len(own) == pieceSize {
				own = nil // a fifth cell starts another piece
			}
			return append(own, pressed), play.NoObjection
		},
		Score: func(own []grid.Cell) (int, play.Objection, error) {
			if len(own) < pieceSize {
				return 0, play.NoObjection, nil
			}
			placement, err := tetromino.Place(a.Puzzle.Grid, own)
			if fault, ok := err.(*grid.Error); ok && fault.Code == tetromino.NotATetromino {
				return 0, play.NotJoined, nil
			}
			return placement.Sum, play.NoObjection, err
		},
	}.Judge(a)
	return position{judgement}, err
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

func dailyPuzzle(weekday int, seed uint64) problem.Puzzle {
	return problem.Puzzle{Grid: puzzle.Daily(weekday, seed)}
}
