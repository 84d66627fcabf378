package ops

import (
	"iter"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

type labAnswer struct {
	Best        lab.Result
	Outbreak    lab.Outbreak // behind the best walls
	Unprotected int          // cells that are safe with no new walls
	Beyond      []grid.Range // the classic limits that the puzzle breaks
}

func solveLab(p Puzzle) (iter.Seq[*labAnswer], error) {
	results, err := lab.SearchAll(p.Grid, p.K)
	if err != nil {
		return nil, err
	}
	answer := labAnswer{Unprotected: spread(p.Grid, nil).Safe, Beyond: lab.BeyondClassic(p.Grid, p.K)}
	return func(yield func(*labAnswer) bool) {
		for best := range results {
			var news *labAnswer
			moved := answer.Outbreak.Rounds == nil || !slices.Equal(best.Walls, answer.Best.Walls)
			if moved {
				answer.Outbreak = spread(p.Grid, best.Walls)
			}
			if moved || !slices.Equal(best.ByWalls, answer.Best.ByWalls) {
				answer.Best, news = best, &answer
			}
			if !yield(news) {
				return
			}
		}
	}, nil
}

// spread is for boards and walls that the solver has already accepted.
func spread(g grid.Grid, walls []grid.Cell) lab.Outbreak {
	outbreak, err := lab.Spread(g, walls)
	if err != nil {
		panic(err)
	}
	return outbreak
}

func searchLab(p Puzzle) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		if results, err := lab.Search(p.Grid, p.K); err == nil {
			results(func(best lab.Result) bool { return yield(best.Safe, best.Bound) })
		}
	}
}
