package lab_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/textbook"
)

// parse reads a board of digits in which "/" ends a row.
func parse(text string) grid.Grid {
	var rows [][]int32
	for line := range strings.SplitSeq(text, "/") {
		var row []int32
		for _, digit := range line {
			row = append(row, digit-'0')
		}
		rows = append(rows, row)
	}
	return grid.Of(rows)
}

// randomBoard draws a board with up to maxViruses. Many have few walls or none, and so many ties.
func randomBoard(rng *rand.Rand, rows, cols, maxViruses int) grid.Grid {
	g := grid.New(rows, cols)
	wallsInTen := rng.IntN(5)
	for index := range g.Values {
		if rng.IntN(10) < wallsInTen {
			g.Values[index] = lab.Wall
		}
	}
	for range rng.IntN(maxViruses + 1) {
		g.Values[rng.IntN(len(g.Values))] = lab.Virus
	}
	return g
}

// openBoard returns a square board with no walls.
func openBoard(side int, viruses ...grid.Cell) grid.Grid {
	g := grid.New(side, side)
	for _, virus := range viruses {
		g.Set(virus, lab.Virus)
	}
	return g
}

// hardPuzzle returns a puzzle whose search outlasts any test.
func hardPuzzle() (g grid.Grid, k int) {
	g = grid.New(lab.MaxSide, lab.MaxSide)
	for index := 0; index < len(g.Values); index += 97 {
		g.Values[index] = lab.Virus
	}
	return g, lab.MaxWalls
}

func mustSearch(t *testing.T, g grid.Grid, k int) iter.Seq[lab.Result] {
	t.Helper()
	results, err := lab.Search(g, k)
	if err != nil {
		t.Fatalf("%v, k=%d: %v", g, k, err)
	}
	return results
}

// checkPlacement replays a result's walls by the textbook method.
func checkPlacement(t *testing.T, g grid.Grid, k int, r lab.Result) {
	t.Helper()
	board := g.Clone()
	for _, wall := range r.Walls {
		if !board.Contains(wall) || board.At(wall) != lab.Empty {
			t.Fatalf("%v, k=%d: %+v has an illegal wall", g, k, r)
		}
		board.Set(wall, lab.Wall)
	}
	if len(r.Walls) != k || !slices.IsSortedFunc(r.Walls, func(a, b grid.Cell) int { return g.Index(a) - g.Index(b) }) {
		t.Fatalf("%v, k=%d: %+v is not k walls in reading order", g, k, r)
	}
	if safe := textbook.CountSafe(board); safe != r.Safe {
		t.Fatalf("%v, k=%d: %+v keeps %d safe", g, k, r, safe)
	}
}

// checkSearch holds every result of a search to its promises, given the right answer.
func checkSearch(t *testing.T, g grid.Grid, k, want int) {
	t.Helper()
	last := lab.Result{Bound: len(g.Values)}
	for r := range mustSearch(t, g, k) {
		checkPlacement(t, g, k, r)
		if r.Safe > want || r.Bound < want || r.Proved != (r.Safe == r.Bound) {
			t.Fatalf("%v, k=%d: got %+v, but the answer is %d", g, k, r, want)
		}
		if last.Proved || r.Safe < last.Safe || r.Bound > last.Bound {
			t.Fatalf("%v, k=%d: %+v follows %+v", g, k, r, last)
		}
		last = r
	}
	if !last.Proved {
		t.Fatalf("%v, k=%d: ends unproved at %+v; the answer is %d", g, k, last, want)
	}
}
