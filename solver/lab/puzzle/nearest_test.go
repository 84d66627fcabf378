package puzzle

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

func TestNearestFallsBackOnBestWhenItsWorkIsSpent(t *testing.T) {
	// Every wall must stand beside a virus, so each of the million subsets of own fails.
	g := grid.New(20, 3)
	var own, best []grid.Cell
	for row := range g.Rows {
		g.Set(grid.Cell{Row: row}, lab.Virus)
		best, own = append(best, grid.Cell{Row: row, Col: 1}), append(own, grid.Cell{Row: row, Col: 2})
	}
	news, err := Nearest(g, own, best)
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Collect(news)
	if spent := len(all) - 1; spent != slicesInTotal || !slices.Equal(all[spent], best) {
		t.Errorf("got %v after %d slices", all[spent], spent)
	}
}
