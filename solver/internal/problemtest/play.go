// Package problemtest holds the tests that every problem must pass. Each problem runs them from its
// own folder, with what only it knows.
package problemtest

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/play"
	"gridyard/solver/op"
	"gridyard/solver/problem"
)

// A Game is one problem's rules, as the plain searches of these tests need them.
type Game struct {
	New   op.Operation
	Hint  func(play.HintRequest) (iter.Seq[*play.Hint], error)
	Size  func(problem.Puzzle) int
	Free  func(problem.Puzzle) []grid.Cell
	Score func(problem.Puzzle, []grid.Cell) int // -1 if illegal
	// Steps returns the cells that a greedy player might add next.
	Steps func(problem.Puzzle, []grid.Cell) []grid.Cell
	Seeds map[play.Level]int
}

// Test checks the game's new puzzles and its hints.
func (g Game) Test(t *testing.T) {
	t.Run("new puzzles have one answer that greed misses", g.testNewPuzzles)
	t.Run("hints keep as many own cells as any best placement", g.testHints)
	t.Run("bad requests are refused", g.testBadRequests)
}

func (g Game) newPuzzle(r play.PuzzleRequest) (problem.Puzzle, error) {
	p, err := g.New.Run(r)
	return p.(problem.Puzzle), err
}

// Largest returns the cells that are worth most.
func Largest(cells []grid.Cell, worth func(grid.Cell) int) (best []grid.Cell) {
	most := -1
	for _, c := range cells {
		if value := worth(c); value > most {
			most, best = value, []grid.Cell{c}
		} else if value == most {
			best = append(best, c)
		}
	}
	return best
}

// bruteForce returns every best placement.
func (g Game) bruteForce(p problem.Puzzle) (best [][]grid.Cell) {
	most := 0
	var choose func(chosen, rest []grid.Cell)
	choose = func(chosen, rest []grid.Cell) {
		if len(chosen) < g.Size(p) {
			for i, c := range rest {
				choose(append(chosen, c), rest[i+1:])
			}
		} else if value := g.Score(p, chosen); value > most {
			most, best = value, [][]grid.Cell{slices.Clone(chosen)}
		} else if value == most {
			best = append(best, slices.Clone(chosen))
		}
	}
	choose(make([]grid.Cell, 0, g.Size(p)), g.Free(p))
	return best
}

// greedyReaches reports whether any way of breaking ties leads greedy play to the answer.
func (g Game) greedyReaches(p problem.Puzzle, own, answer []grid.Cell) bool {
	return len(own) == len(answer) || slices.ContainsFunc(g.Steps(p, own), func(c grid.Cell) bool {
		return slices.Contains(answer, c) && g.greedyReaches(p, append(slices.Clip(own), c), answer)
	})
}

func (g Game) testNewPuzzles(t *testing.T) {
	for level, seeds := range g.Seeds {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				p, err := g.newPuzzle(play.PuzzleRequest{Level: level, Seed: seed})
				if again, _ := g.newPuzzle(play.PuzzleRequest{Level: level, Seed: seed}); err != nil || !reflect.DeepEqual(p, again) {
					t.Fatalf("seed %d: %v, then %v (%v)", seed, p, again, err)
				}
				best := g.bruteForce(p)
				if len(best) != 1 {
					t.Fatalf("%v has %d best placements", p, len(best))
				}
				if level != play.Easy && g.greedyReaches(p, nil, best[0]) {
					t.Errorf("greedy play solves %v", p)
				}
			}
		})
	}
}

func (g Game) testHints(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		p := problem.Puzzle{Grid: grid.New(4, 4), K: 1 + random.IntN(3)}
		for range 6 {
			p.Grid.Values[random.IntN(16)] = random.Int32N(3)
		}
		best, free := g.bruteForce(p), g.Free(p)
		random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
		own := free[:random.IntN(g.Size(p)+1)]
		fewest := len(own)
		for _, placement := range best {
			fewest = min(fewest, len(play.Without(own, placement)))
		}

		news, err := g.Hint(play.HintRequest{Puzzle: p, Own: own, Best: best[random.IntN(len(best))]})
		if err != nil {
			t.Fatal(err)
		}
		var got *play.Hint
		for got = range news {
		}
		if won := fewest == 0 && len(own) == g.Size(p); won != (got == nil) {
			t.Fatalf("%v with %v: hint %v, won %v", p, own, got, won)
		}
		agrees := func(placement []grid.Cell) bool {
			return slices.Contains(play.Without(placement, own), got.Cell) && slices.Equal(got.Stray, play.Without(own, placement))
		}
		if got != nil && (len(got.Stray) != fewest || !slices.ContainsFunc(best, agrees)) {
			t.Fatalf("%v with %v: hint %v, want %d strays", p, own, got, fewest)
		}
	}
}

func (g Game) testBadRequests(t *testing.T) {
	if _, err := g.newPuzzle(play.PuzzleRequest{Level: "fiendish"}); err == nil {
		t.Error("it accepts an unknown level")
	}
	p, _ := g.newPuzzle(play.PuzzleRequest{Level: play.Easy})
	if _, err := g.Hint(play.HintRequest{Puzzle: p}); err == nil {
		t.Error("it hints without a best placement")
	}
	if _, err := g.Hint(play.HintRequest{Puzzle: p, Own: []grid.Cell{{Row: -1}}, Best: g.bruteForce(p)[0]}); err == nil {
		t.Error("it accepts a cell off the board")
	}
}
