package closure_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/internal/closure"
	"gridyard/solver/lab/internal/model"
)

// A set has one bit for each node of a small graph.
type set uint32

func setOf(nodes ...model.Node) (s set) {
	for _, v := range nodes {
		s |= 1 << v
	}
	return s
}

func (s set) size() int { return bits.OnesCount32(uint32(s)) }

func wallsOf(g *model.Graph, shelter set) (walls set) {
	for rest := shelter; rest != 0; rest &= rest - 1 {
		walls |= setOf(g.Near[bits.TrailingZeros32(uint32(rest))][:]...)
	}
	return walls &^ shelter &^ setOf(model.None)
}

// closureOf tries every shelter that contains core, and returns the largest of the cheapest.
func closureOf(g *model.Graph, core set) set {
	best, free := core, setOf(g.Savable()...)&^core
	for extra := free; extra != 0; extra = (extra - 1) & free {
		saving := wallsOf(g, best).size() - wallsOf(g, core|extra).size()
		if saving > 0 || saving == 0 && (core|extra).size() > best.size() {
			best = core | extra
		}
	}
	return best
}

func TestRandomGrowsBansAndUndosMatchTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 600 {
		board := grid.New(4, 3+rng.IntN(3))
		for _, value := range []int32{lab.Wall, lab.Wall, lab.Virus, lab.Virus, lab.Virus} {
			board.Values[rng.IntN(len(board.Values))] = value
		}
		outbreak, err := lab.Spread(board, nil)
		if err != nil {
			t.Fatal(err)
		}
		g := model.New(board, outbreak.Rounds)
		s, budget := closure.New(g), 1+rng.IntN(7)

		var wander func(banned set)
		wander = func(banned set) {
			members := setOf(s.Members()...)
			for range 4 {
				v := model.Node(rng.IntN(g.Len()))
				if !s.Undecided(v) {
					continue
				}
				want, before := closureOf(g, members|setOf(v)), s.Mark()
				wantWalls := wallsOf(g, want)
				grown := s.Grow(v, budget)
				if grown != (wantWalls.size() <= budget && want&banned == 0) {
					t.Fatalf("%v: adding %d to %b with bans %b, budget %d: got %v", board, v, members, banned, budget, grown)
				}
				if grown {
					if setOf(s.Members()...) != want || setOf(s.Walls()...) != wantWalls || s.Cost() != wantWalls.size() {
						t.Fatalf("%v: adding %d to %b: got %v in %v, want %b", board, v, members, s.Members(), s.Walls(), want)
					}
					wander(banned)
				}
				s.Undo(before)
				if rng.IntN(2) == 0 {
					s.Ban(v)
					banned |= setOf(v)
				}
			}
		}
		wander(0)
	}
}
