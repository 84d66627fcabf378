package ops

import (
	"iter"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
)

type tetrominoAnswer struct {
	Best    tetromino.Placement
	ByShape []tetromino.Placement
	Beyond  []grid.Range // the classic limits that the board breaks
}

func solveTetromino(g grid.Grid) (tetrominoAnswer, error) {
	result, err := tetromino.Solve(g)
	if err != nil {
		return tetrominoAnswer{}, err
	}
	return tetrominoAnswer{result.Best, result.ByShape, tetromino.BeyondClassic(g)}, nil
}

func searchTetromino(p Puzzle) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		if result, err := tetromino.Solve(p.Grid); err == nil {
			yield(result.Best.Sum, result.Best.Sum)
		}
	}
}
