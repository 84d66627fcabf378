package ops

import (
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
