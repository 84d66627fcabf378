package ops

import (
	"iter"

	"gridyard/solver/grid"
	"gridyard/solver/problem"
)

type batch struct {
	Problem ProblemID
	Boards  []grid.Grid
	K       int
}

// answers lists what is known of the first boards of a batch. A board with no answer has -1.
type answers struct{ Values, Bounds []int32 }

const (
	slicesPerBoard = 2000 // about a second, so that one hard board does not hold up the rest
	boardsPerNews  = 25
)

func answerAll(b batch) (iter.Seq[*answers], error) {
	p, err := b.Problem.find()
	return func(yield func(*answers) bool) {
		var known answers
		for index, board := range b.Boards {
			value, bound, slices := -1, -1, 0
			for value, bound = range p.Search(problem.Puzzle{Grid: board, K: b.K}) {
				if slices++; slices == slicesPerBoard {
					break
				}
				if !yield(nil) {
					return
				}
			}
			known.Values, known.Bounds = append(known.Values, int32(value)), append(known.Bounds, int32(bound))
			slow, last := slices == slicesPerBoard, index == len(b.Boards)-1
			if (slow || last || index < boardsPerNews || index%boardsPerNews == 0) && !yield(&known) {
				return
			}
		}
	}, err
}
