package model

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
)

func TestEachSweepPassesEveryNodeOnce(t *testing.T) {
	for _, board := range []grid.Grid{grid.New(1, 7), grid.New(7, 1), grid.New(3, 8), grid.New(8, 3), grid.New(5, 5)} {
		rounds := slices.Repeat([]int32{2}, len(board.Values))
		rounds[2] = 0
		g := New(board, rounds)
		for way := range Sweeps {
			if got := slices.Sorted(g.Sweep(way)); !slices.Equal(got, g.Savable()) {
				t.Errorf("%d × %d, way %d: got %v", board.Rows, board.Cols, way, got)
			}
		}
	}
}
