package search

// The Russian-doll bound: the answers for smaller budgets prune the search for a larger one.
//
// Take some finished parts. A wall of theirs is private if no other part can ever touch it. If they
// have p private walls, then the rest of the shelter, however it grows, is a shelter of its own that
// costs at most budget - p. So the whole is no larger than those parts plus ceilings[budget-p].
// Counting all of their walls instead would be wrong, because a later part may share some.
//
// Ceilings that are not proved yet are taken on trust, and pass.go checks them afterwards.
//
// Cost: O(walls) for each part, against a scan of the whole board for seeds.

import (
	"math"

	"gridyard/solver/lab/internal/model"
)

// A part is a seed and all that grew from it. Members and walls are both listed oldest first, so a
// part is known by where it begins in each list. A shared wall belongs to the older part.
type part struct{ firstMember, firstWall int }

// dollBound tries the bound on the newest finished part, on the newest two, and so on. It reports
// whether the shelter has no hope of beating the best. If a few more private walls would show that,
// it suggests a seed whose ban leads there; otherwise the seed is None.
func (t *tree) dollBound() (hopeless bool, seed model.Node) {
	fewestMissing := math.MaxInt
	for _, oldest := range t.parts[:len(t.parts)-1] { // the last part has yet to start
		walls := t.shelter.Walls()[oldest.firstWall:]
		size := t.shelter.Size() - oldest.firstMember
		needed := t.privateWallsNeeded(size, len(walls))
		if needed > len(walls) {
			continue
		}
		private, obstacle := t.privateWalls(walls)
		if private >= needed {
			t.claim(size, t.budget-private)
			return true, model.None
		}
		if missing := needed - private; missing < fewestMissing {
			fewestMissing, seed = missing, obstacle
		}
	}
	return false, seed
}

// privateWallsNeeded returns how many private walls make parts of this total size hopeless.
// It is more than walls if not even all of theirs do.
func (t *tree) privateWallsNeeded(size, walls int) int {
	needed := 1
	for needed <= walls && size+t.trustedCeiling(t.budget-needed) > len(t.best[t.budget]) {
		needed++
	}
	return needed
}

// privateWalls counts the walls that have no undecided neighbour. Of the other walls it takes the
// one with the fewest, and returns one of them as the obstacle.
func (t *tree) privateWalls(walls []model.Node) (private int, obstacle model.Node) {
	t.ownSteps += int64(len(walls))
	fewest := math.MaxInt
	for _, wall := range walls {
		undecided, example := 0, model.None
		for _, v := range &t.graph.Near[wall] {
			if t.shelter.Undecided(v) {
				undecided, example = undecided+1, v
			}
		}
		if undecided == 0 {
			private++
		} else if undecided < fewest {
			fewest, obstacle = undecided, example
		}
	}
	return private, obstacle
}
