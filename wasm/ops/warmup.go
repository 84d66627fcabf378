package ops

import (
	"iter"

	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

const warmUpRounds = 40

// warmUp exercises what an edit or an import waits for. A browser optimises only the wasm that has
// already run for a while, and until then it is several times slower. It never has news.
func warmUp(struct{}) (iter.Seq[*int], error) {
	floor, numbers := grid.New(8, 8), grid.New(64, 64)
	for index := range numbers.Values {
		numbers.Values[index] = int32(index * index % 997)
	}
	text := boardtext.Write(numbers)
	return func(yield func(*int) bool) {
		for round := 0; round < warmUpRounds && yield(nil); round++ {
			clear(floor.Values)
			floor.Values[round], floor.Values[53], floor.Values[63-round/4] = lab.Virus, lab.Virus, lab.Wall
			// Only the running matters, so the results are dropped.
			if answers, err := solveLab(Puzzle{floor, lab.ClassicWalls}); err == nil {
				answers(func(*labAnswer) bool { return true })
			}
			_, _ = readText(textOffer{tetrominoID, text})
			_, _ = solveTetromino(numbers)
		}
	}, nil
}
