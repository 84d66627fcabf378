// Package lab solves Laboratory: build exactly k new walls on the empty cells of a board, so that
// as many empty cells as possible escape a virus that spreads up, down, left and right.
//
// [Solve] finds the best walls, [Search] reports on its way to them, and [Spread] shows what any
// walls achieve. Every error is a [*grid.Error].
package lab

import (
	"fmt"

	"gridyard/solver/grid"
)

// The values of a cell.
const (
	Empty = 0
	Wall  = 1
	Virus = 2
)

const (
	MaxSide      = 64 // the most rows or columns of a board
	MaxWalls     = 64 // the most new walls
	ClassicWalls = 3  // the new walls of the classic task
)

// BadWallCount means that Got new walls were asked for, outside 0..Want.
const BadWallCount grid.Code = "badWallCount"

// Limits describes the boards that this package accepts.
func Limits() grid.Limits { return grid.Limits{MaxSide: MaxSide, MaxValue: Virus} }

// BeyondClassic returns the limits of the classic task that g with k new walls breaks.
func BeyondClassic(g grid.Grid, k int) []grid.Range {
	var broken []grid.Range
	check := func(limit grid.Range, numbers ...int) {
		if !limit.Holds(numbers...) {
			broken = append(broken, limit)
		}
	}
	check(grid.Range{Of: grid.Side, Min: 3, Max: 8}, g.Rows, g.Cols)
	check(grid.Range{Of: grid.Viruses, Min: 2, Max: 10}, count(g, Virus))
	check(grid.Range{Of: grid.EmptyCells, Min: 3, Max: MaxSide * MaxSide}, count(g, Empty))
	check(grid.Range{Of: grid.NewWalls, Min: ClassicWalls, Max: ClassicWalls}, k)
	return broken
}

// checkPuzzle returns an error unless g is a board with room for k new walls.
func checkPuzzle(g grid.Grid, k int) error {
	if err := Limits().Check(g); err != nil {
		return err
	}
	if k < 0 || k > MaxWalls {
		return &grid.Error{Code: BadWallCount, Got: k, Want: MaxWalls,
			Message: fmt.Sprintf("the number of new walls is %d, outside 0 to %d", k, MaxWalls)}
	}
	if empties := count(g, Empty); empties < k {
		return &grid.Error{Code: grid.NoPlacement, Got: empties, Want: k,
			Message: fmt.Sprintf("the board has room for %d of the %d new walls", empties, k)}
	}
	return nil
}

// count returns how many cells of g hold value.
func count(g grid.Grid, value int32) int {
	cells := 0
	for _, v := range g.Values {
		if v == value {
			cells++
		}
	}
	return cells
}
