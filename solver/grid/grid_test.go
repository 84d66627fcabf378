package grid_test

import (
	"errors"
	"fmt"
	"testing"

	"gridyard/solver/grid"
)

func Example() {
	g := grid.Of([][]int32{{1, 0, 1}, {0, 0, 2}})
	g.Set(grid.Cell{Row: 0, Col: 1}, 2)
	fmt.Println(g.Find(2))
	fmt.Println(grid.Limits{MaxSide: 8, MaxValue: 1}.Check(g))
	// Output:
	// [{0 1} {1 2}]
	// line 1, column 2: 2 is outside 0 to 1
}

func TestCheckNamesTheCause(t *testing.T) {
	limits := grid.Limits{MaxSide: 3, MaxValue: 2}
	for _, test := range []struct {
		board grid.Grid
		want  grid.Code
	}{
		{grid.Grid{}, grid.BadSize},
		{grid.New(1, 4), grid.BadSize},
		{grid.Grid{Rows: 2, Cols: 2, Values: []int32{0}}, grid.BadLength},
		{grid.Of([][]int32{{0, 3}}), grid.BadValue},
		{grid.Of([][]int32{{-1}}), grid.BadValue},
	} {
		if got, ok := errors.AsType[*grid.Error](limits.Check(test.board)); !ok || got.Code != test.want {
			t.Errorf("%v: got %v, want %s", test.board, got, test.want)
		}
	}
	if err := limits.Check(grid.Of([][]int32{{0, 1, 2}})); err != nil {
		t.Error(err)
	}
}
