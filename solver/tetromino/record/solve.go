package record

import (
	"iter"

	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
	"gridyard/solver/problem"
	"gridyard/solver/tetromino"
)

type answer struct {
	Best    tetromino.Placement
	ByShape []tetromino.Placement
	Beyond  []grid.Range // the classic limits that the board breaks
}

func solve(g grid.Grid) (answer, error) {
	result, err := tetromino.Solve(g)
	if err != nil {
		return answer{}, err
	}
	return answer{result.Best, result.ByShape, tetromino.BeyondClassic(g)}, nil
}

func search(p problem.Puzzle) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		if result, err := tetromino.Solve(p.Grid); err == nil {
			yield(result.Best.Sum, result.Best.Sum)
		}
	}
}

// warmUp reads a board too, since only this problem's are large enough to keep an import waiting.
func warmUp(int) {
	numbers := grid.New(64, 64)
	for index := range numbers.Values {
		numbers.Values[index] = int32(index * index % 997)
	}
	_, _ = boardtext.Read(boardtext.Write(numbers), tetromino.Limits())
	_, _ = solve(numbers)
}
