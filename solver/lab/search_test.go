package lab_test

import (
	"iter"
	"reflect"
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/textbook"
)

func TestSearchRepeatsItselfWhateverTheCallerChanges(t *testing.T) {
	g := openBoard(14, grid.Cell{Row: 3, Col: 3}, grid.Cell{Row: 10, Col: 4}, grid.Cell{Row: 7, Col: 11})
	want := slices.Collect(mustSearch(t, g, 7))
	if len(want) < 3 {
		t.Fatalf("got %d results, want some between the first and the last", len(want))
	}
	results := mustSearch(t, g, 7)
	clear(g.Values)
	for r := range results {
		clear(r.Walls)
		clear(r.ByWalls)
	}
	if got := slices.Collect(results); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSearchStopsAtAnyResult(t *testing.T) {
	g, k := hardPuzzle()
	for _, pulls := range []int{1, 2, 3, 50, 400} {
		next, stop := iter.Pull(mustSearch(t, g, k))
		for range pulls {
			r, ok := next()
			if !ok || r.Proved || r.Bound <= r.Safe {
				t.Fatalf("got %+v, %v; want a search under way", r, ok)
			}
			checkPlacement(t, g, k, r)
		}
		stop() // would hang if the search went on, and panic if it yielded again
	}
}

func TestSearchAllContinuesSearch(t *testing.T) {
	// Eight walls box in both viruses, which is proved at once. Fewer take a search.
	g := openBoard(14, grid.Cell{Row: 3, Col: 3}, grid.Cell{Row: 10, Col: 9})
	for _, k := range []int{7, 8} {
		want := slices.Collect(mustSearch(t, g, k))
		results, err := lab.SearchAll(g, k)
		if err != nil {
			t.Fatal(err)
		}
		got := slices.Collect(results)
		if len(got) < len(want) || k == 8 && len(got) == len(want) || !reflect.DeepEqual(got[:len(want)], want) {
			t.Fatalf("k=%d: got %v, want it to continue %v", k, got, want)
		}
		proved := want[len(want)-1]
		for _, r := range got[len(want):] {
			if proved.ByWalls = r.ByWalls; !reflect.DeepEqual(r, proved) {
				t.Errorf("k=%d: %+v follows %+v", k, r, proved)
			}
		}
	}
}

func TestSpareWallsGoNextToTheVirus(t *testing.T) {
	got, err := lab.Solve(parse("000/000/000/020"), 1)
	if want := []grid.Cell{{Row: 2, Col: 1}}; err != nil || !slices.Equal(got.Walls, want) {
		t.Errorf("got %+v, %v; want walls %v", got, err, want)
	}
}

func BenchmarkClassic(b *testing.B) {
	g := openBoard(8, grid.Cell{Row: 1, Col: 1}, grid.Cell{Row: 6, Col: 5})
	b.Run("lab", func(b *testing.B) {
		for b.Loop() {
			if _, err := lab.Solve(g, lab.ClassicWalls); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("textbook", func(b *testing.B) {
		for b.Loop() {
			textbook.Solve(g, lab.ClassicWalls)
		}
	})
}
