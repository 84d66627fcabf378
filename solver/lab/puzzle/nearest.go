package puzzle

import (
	"iter"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

// The work that Nearest may do, in slices of about a millisecond.
const (
	slicesForAll    = 1500 // on keeping all the player's walls
	slicesPerSubset = 100  // on keeping one choice of them
	slicesInTotal   = 2500
)

// Nearest looks for as many walls as best, worth as much, that keep as many of own as it can.
// It yields nil after each slice of work, and the walls last: best itself if nothing nearer turns
// up in time. Its error is that of lab.Spread, or a lab.BadWallCount if own has too many walls.
func Nearest(g grid.Grid, own, best []grid.Cell) (iter.Seq[[]grid.Cell], error) {
	target, err := lab.Spread(g, best)
	if err != nil {
		return nil, err
	}
	if _, err := lab.Spread(g, own); err != nil {
		return nil, err
	}
	if len(own) > len(best) {
		return nil, &grid.Error{Code: lab.BadWallCount, Got: len(own), Want: len(best), Message: "more walls than the puzzle allows"}
	}
	return func(yield func([]grid.Cell) bool) {
		spent := 0
		for kept := range subsetsLargerThan(shared(own, best), own) {
			deadline := min(spent+slicesPerSubset, slicesInTotal)
			if len(kept) == len(own) {
				deadline = slicesForAll
			}
			results, err := lab.Search(withWalls(g, kept), len(best)-len(kept))
			if err != nil {
				panic(err) // best shows that there is room
			}
			for result := range results {
				if result.Safe >= target.Safe {
					yield(slices.Concat(kept, result.Walls))
					return
				}
				if !yield(nil) {
					return
				}
				if spent++; spent >= deadline || result.Bound < target.Safe {
					break
				}
			}
			if spent >= slicesInTotal {
				break
			}
		}
		yield(best)
	}, nil
}

// subsetsLargerThan yields the subsets of more than floor cells, largest first, in one reused slice.
func subsetsLargerThan(floor int, cells []grid.Cell) iter.Seq[[]grid.Cell] {
	return func(yield func([]grid.Cell) bool) {
		var choose func(chosen, rest []grid.Cell, missing int) bool
		choose = func(chosen, rest []grid.Cell, missing int) bool {
			if missing == 0 {
				return yield(chosen)
			}
			for i := 0; i+missing <= len(rest); i++ {
				if !choose(append(chosen, rest[i]), rest[i+1:], missing-1) {
					return false
				}
			}
			return true
		}
		for size := len(cells); size > floor; size-- {
			if !choose(nil, cells, size) {
				return
			}
		}
	}
}

func shared(cells, others []grid.Cell) (count int) {
	for _, c := range cells {
		if slices.Contains(others, c) {
			count++
		}
	}
	return count
}

func withWalls(g grid.Grid, walls []grid.Cell) grid.Grid {
	built := g.Clone()
	for _, c := range walls {
		built.Set(c, lab.Wall)
	}
	return built
}
