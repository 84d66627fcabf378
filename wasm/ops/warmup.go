package ops

import (
	"iter"

	"gridyard/solver/problems"
)

const warmUpRounds = 40

// warmUp exercises what an edit or an import waits for. A browser optimises only the wasm that has
// already run for a while, and until then it is several times slower. It never has news.
func warmUp(struct{}) (iter.Seq[*int], error) {
	return func(yield func(*int) bool) {
		for round := 0; round < warmUpRounds && yield(nil); round++ {
			for _, p := range problems.All {
				p.WarmUp(round)
			}
		}
	}, nil
}
