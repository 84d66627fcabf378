package lab

import (
	"iter"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/lab/internal/model"
	"gridyard/solver/lab/internal/search"
)

// A Result is a placement of the new walls, and what is known about how good it is.
type Result struct {
	Walls  []grid.Cell // exactly k, in reading order
	Safe   int         // the empty cells that Walls keep safe
	Bound  int         // no placement keeps more cells safe
	Proved bool        // Safe equals Bound
}

// Solve returns the best placement of exactly k new walls. It is the last result of [Search], and
// can take minutes or more on a large open board with many new walls.
func Solve(g grid.Grid, k int) (Result, error) {
	results, err := Search(g, k)
	if err != nil {
		return Result{}, err
	}
	var last Result
	for result := range results {
		last = result
	}
	return last, nil
}

// Search looks for the best placement of exactly k new walls, and can be stopped at any result.
//
// It yields a legal placement at once, and then the best so far after every slice of work (about a
// millisecond), improved or not. Safe never falls, Bound never rises, and only the last
// result is Proved. Work is counted, not timed, so the same puzzle always gives the same results.
// Search keeps a copy of g, and each range over the sequence starts afresh.
//
// The error is one of [grid.Limits.Check], a [BadWallCount] or a [grid.NoPlacement].
func Search(g grid.Grid, k int) (iter.Seq[Result], error) {
	if err := checkPuzzle(g, k); err != nil {
		return nil, err
	}
	board := g.Clone()
	return func(yield func(Result) bool) {
		unwalled, _ := flood(board)
		graph := model.New(board, unwalled.Rounds)
		emptiesLeft := unwalled.Safe + unwalled.Infected - k // after any k walls

		var walls []grid.Cell
		safe, placedShelter := -1, -1
		for progress := range search.Run(graph, k) {
			if len(progress.Shelter) > placedShelter {
				placedShelter = len(progress.Shelter)
				// Spare walls can save cells by luck, so a larger shelter is not always better.
				if newWalls, newSafe := place(board, graph.WallsAround(progress.Shelter), k); newSafe > safe {
					walls, safe = newWalls, newSafe
				}
			}
			bound := min(emptiesLeft, unwalled.Safe+progress.Ceiling)
			result := Result{Walls: slices.Clone(walls), Safe: safe, Bound: bound, Proved: safe == bound}
			if !yield(result) || result.Proved {
				return
			}
		}
	}, nil
}
