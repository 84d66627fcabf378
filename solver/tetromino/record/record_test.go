package record

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
)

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

func TestABoardNeedNotBeClassic(t *testing.T) {
	if _, sum := Record.Checker().Solve(grid.Of([][]int32{{0, 1, 2, 5000}})); sum != 5003 {
		t.Errorf("got %d", sum)
	}
}
