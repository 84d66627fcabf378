package check_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/tetromino/mistakes"
)

// largerBoards returns classic boards of more than 25 cells, many of them not square.
func largerBoards(p check.Problem, random *rand.Rand) (boards []grid.Grid) {
	for len(boards) < 300 {
		g := grid.New(5+random.IntN(4), 6+random.IntN(3))
		for index := range g.Values {
			g.Values[index] = []int32{lab.Empty, lab.Empty, lab.Empty, lab.Empty, lab.Wall, lab.Wall, lab.Wall, lab.Virus}[random.IntN(8)]
		}
		if p.MinSide == 4 {
			g = grid.New(6+random.IntN(20), 6+random.IntN(20))
			for index := range g.Values {
				g.Values[index] = 1 + random.Int32N(1000)
			}
		}
		if p.Classic(g) {
			boards = append(boards, g)
		}
	}
	return boards
}

func TestEveryMistakeIsCaughtAndShrunk(t *testing.T) {
	eachProblem(t, func(t *testing.T, p check.Problem) {
		var traps []grid.Grid
		for _, build := range p.Boards[:p.Traps] {
			traps = append(traps, build())
		}
		larger := largerBoards(p, rand.New(rand.NewPCG(1, 2)))
		for _, from := range []struct {
			boards          []grid.Grid
			starts, maxRuns int
		}{{traps, 1, 150}, {larger, 5, 600}} {
			total, most, shrunk := 0, 0, 0
			for _, m := range p.Mistakes {
				run, started := makes(m, false), 0
				for _, g := range from.boards {
					if started == from.starts || !run.fails(p, g) {
						continue
					}
					small, runs := run.shrink(p, g)
					if len(small.Values) > 25 || runs > from.maxRuns {
						t.Errorf("%s: %d runs end with %v", name(m), runs, small)
					}
					started, shrunk, total, most = started+1, shrunk+1, total+runs, max(most, runs)
				}
				if started == 0 && from.starts == 1 && m.Kind != mistakes.SpreadOverflow {
					t.Errorf("no trap catches %s", name(m))
				}
			}
			t.Logf("%d boards shrunk in %d runs on average, and %d at most", shrunk, total/shrunk, most)
		}
	})
}

func TestLargestBoardShrinksInFewRuns(t *testing.T) {
	p := problems["tetromino"]
	board := p.Case(p.Count() - 1).Grid
	for _, m := range p.Mistakes {
		if run := makes(m, false); m.Kind == mistakes.SkipsLastLine && run.fails(p, board) {
			if small, runs := run.shrink(p, board); len(small.Values) > 25 || runs > 200 {
				t.Errorf("%d runs end with %d cells", runs, len(small.Values))
			}
			return
		}
	}
	t.Error("the last board does not catch a skipped line")
}

func TestCandidatesAreClassicAndStrictlySimpler(t *testing.T) {
	total := func(g grid.Grid) (sum int32) {
		for _, value := range g.Values {
			sum += value
		}
		return sum
	}
	eachProblem(t, func(t *testing.T, p check.Problem) {
		beyondClassic := []grid.Grid{grid.New(1, 1), grid.New(2, 9), grid.New(12, 12), grid.New(40, 40)}
		for _, g := range append(largerBoards(p, rand.New(rand.NewPCG(3, 4)))[:10], beyondClassic...) {
			for next, ok := p.Simpler(g, 0); ok; next, ok = p.Simpler(g, next.Place+1) {
				fewer := len(next.Grid.Values) < len(g.Values)
				if !p.Classic(next.Grid) || next.Smaller != fewer || !fewer && total(next.Grid) >= total(g) {
					t.Fatalf("%v gives %v", g, next)
				}
			}
		}
	})
}

// The test pack cannot shrink, so it must come with such boards.
func TestEachMistakeHasAReadyShrunkTrap(t *testing.T) {
	eachProblem(t, func(t *testing.T, p check.Problem) {
		for _, m := range p.Mistakes {
			run := makes(m, true)
			readyShrunk := func(build check.Builder) bool {
				g := build()
				if !run.fails(p, g) {
					return false
				}
				small, _ := run.shrink(p, g)
				return len(small.Values) == len(g.Values)
			}
			if m.Kind != mistakes.SpreadOverflow && !slices.ContainsFunc(p.Boards[:p.Traps], readyShrunk) {
				t.Errorf("every trap for %s can be cut", name(m))
			}
		}
	})
}
