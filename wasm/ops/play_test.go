package ops

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

// A game is one problem's rules, as the plain searches of these tests need them.
type game struct {
	newPuzzle func(puzzleRequest) (Puzzle, error)
	hint      func(hintRequest) (iter.Seq[*hint], error)
	size      func(Puzzle) int
	free      func(Puzzle) []grid.Cell
	score     func(Puzzle, []grid.Cell) int // -1 if illegal
	// steps returns the cells that a greedy player might add next.
	steps func(Puzzle, []grid.Cell) []grid.Cell
	seeds map[Level]int
}

var games = map[ProblemID]game{
	labID: {
		newPuzzle: newLab, hint: hintLab, score: safeCells,
		size:  func(p Puzzle) int { return p.K },
		free:  func(p Puzzle) []grid.Cell { return p.Grid.Find(lab.Empty) },
		seeds: map[Level]int{easy: 200, medium: 40, hard: 6},
		steps: func(p Puzzle, own []grid.Cell) []grid.Cell {
			return largest(without(p.Grid.Find(lab.Empty), own), func(c grid.Cell) int { return safeCells(p, append(own, c)) })
		},
	},
	tetrominoID: {
		newPuzzle: newTetromino, hint: hintTetromino, score: pieceSum, free: allCells,
		size:  func(Puzzle) int { return 4 },
		seeds: map[Level]int{easy: 60, medium: 40, hard: 12},
		steps: func(p Puzzle, own []grid.Cell) []grid.Cell {
			apart := func(c grid.Cell) bool {
				neighbours := c.Neighbours()
				return len(own) > 0 && len(without(own, neighbours[:])) == len(own)
			}
			return largest(slices.DeleteFunc(without(allCells(p), own), apart), p.Grid.At)
		},
	},
}

func safeCells(p Puzzle, walls []grid.Cell) int {
	outbreak, err := scoreLab(attempt{p, walls})
	if err != nil {
		return -1
	}
	return outbreak.Safe
}

func pieceSum(p Puzzle, cells []grid.Cell) int {
	if cells[3].Row-cells[0].Row > 3 {
		return -1 // spares most of the brute force
	}
	placement, err := scoreTetromino(attempt{p, cells})
	if err != nil {
		return -1
	}
	return placement.Sum
}

func allCells(p Puzzle) (cells []grid.Cell) {
	for index := range p.Grid.Values {
		cells = append(cells, p.Grid.CellAt(index))
	}
	return cells
}

func largest(cells []grid.Cell, worth func(grid.Cell) int) (best []grid.Cell) {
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
func (g game) bruteForce(p Puzzle) (best [][]grid.Cell) {
	most := 0
	var choose func(chosen, rest []grid.Cell)
	choose = func(chosen, rest []grid.Cell) {
		if len(chosen) < g.size(p) {
			for i, c := range rest {
				choose(append(chosen, c), rest[i+1:])
			}
		} else if value := g.score(p, chosen); value > most {
			most, best = value, [][]grid.Cell{slices.Clone(chosen)}
		} else if value == most {
			best = append(best, slices.Clone(chosen))
		}
	}
	choose(make([]grid.Cell, 0, g.size(p)), g.free(p))
	return best
}

// greedyReaches reports whether any way of breaking ties leads greedy play to the answer.
func (g game) greedyReaches(p Puzzle, own, answer []grid.Cell) bool {
	return len(own) == len(answer) || slices.ContainsFunc(g.steps(p, own), func(c grid.Cell) bool {
		return slices.Contains(answer, c) && g.greedyReaches(p, append(slices.Clip(own), c), answer)
	})
}

func TestNewPuzzlesHaveOneAnswerThatGreedMisses(t *testing.T) {
	for id, g := range games {
		for level, seeds := range g.seeds {
			t.Run(string(id)+"/"+string(level), func(t *testing.T) {
				t.Parallel()
				for seed := range seeds {
					p, err := g.newPuzzle(puzzleRequest{level, seed})
					if again, _ := g.newPuzzle(puzzleRequest{level, seed}); err != nil || !reflect.DeepEqual(p, again) {
						t.Fatalf("seed %d: %v, then %v (%v)", seed, p, again, err)
					}
					best := g.bruteForce(p)
					if len(best) != 1 {
						t.Fatalf("%v has %d best placements", p, len(best))
					}
					if level != easy && g.greedyReaches(p, nil, best[0]) {
						t.Errorf("greedy play solves %v", p)
					}
					if id == tetrominoID && level == hard && len(without(best[0], g.steps(p, nil))) < 4 {
						t.Errorf("the winner of %v holds its largest number", p)
					}
				}
			})
		}
	}
}

func TestHintsKeepAsManyOwnCellsAsAnyBestPlacement(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for id, g := range games {
		for range 300 {
			p := Puzzle{grid.New(4, 4), 1 + random.IntN(3)}
			for range 6 {
				p.Grid.Values[random.IntN(16)] = random.Int32N(3)
			}
			best, free := g.bruteForce(p), g.free(p)
			random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
			own := free[:random.IntN(g.size(p)+1)]
			fewest := len(own)
			for _, placement := range best {
				fewest = min(fewest, len(without(own, placement)))
			}

			news, err := g.hint(hintRequest{p, own, best[random.IntN(len(best))]})
			if err != nil {
				t.Fatal(err)
			}
			var got *hint
			for got = range news {
			}
			if won := fewest == 0 && len(own) == g.size(p); won != (got == nil) {
				t.Fatalf("%s %v with %v: hint %v, won %v", id, p, own, got, won)
			}
			agrees := func(placement []grid.Cell) bool {
				return slices.Contains(without(placement, own), got.Cell) && slices.Equal(got.Stray, without(own, placement))
			}
			if got != nil && (len(got.Stray) != fewest || !slices.ContainsFunc(best, agrees)) {
				t.Fatalf("%s %v with %v: hint %v, want %d strays", id, p, own, got, fewest)
			}
		}
	}
}

func TestPlayRefusesBadRequests(t *testing.T) {
	for id, g := range games {
		if _, err := g.newPuzzle(puzzleRequest{Level: "fiendish"}); err == nil {
			t.Errorf("%s accepts an unknown level", id)
		}
		p, _ := g.newPuzzle(puzzleRequest{Level: easy})
		if _, err := g.hint(hintRequest{Puzzle: p}); err == nil {
			t.Errorf("%s hints without a best placement", id)
		}
		if _, err := g.hint(hintRequest{p, []grid.Cell{{Row: -1}}, g.bruteForce(p)[0]}); err == nil {
			t.Errorf("%s accepts a cell off the board", id)
		}
	}
}

func TestOrientationsTurnAndFlip(t *testing.T) {
	all := orientations()
	if len(all) != 19 {
		t.Fatalf("%d orientations", len(all))
	}
	after := func(index int, moves ...string) int {
		for _, move := range moves {
			index = all[index][move].(int)
		}
		return index
	}
	for i, o := range all {
		if !slices.ContainsFunc(o["cells"].([]map[string]int), func(c map[string]int) bool { return c["row"] == 0 && c["col"] == 0 }) {
			t.Errorf("%v is not held by one of its cells", o)
		}
		if after(i, "turned", "turned", "turned", "turned") != i || after(i, "turned", "flipped", "turned", "flipped") != i {
			t.Errorf("%v does not come back", o)
		}
	}
	const stemDown, stemLeft, stemRight = 3, 6, 5 // of the T
	if after(stemDown, "turned") != stemLeft || after(stemLeft, "flipped") != stemRight {
		t.Error("the T does not turn clockwise and mirror left to right")
	}
}
