package problemtest

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/play"
)

// A Ruling is how some moves must be judged. Its cells are indexes in reading order.
type Ruling struct {
	Moves       []play.Move
	Best, Bound int

	Cells      []int
	Left       int
	Objection  play.Objection
	Value, Gap int // the value is -1 if there is none
	Standing   play.Standing
}

// Presses returns one move for each of these cells of g.
func Presses(g grid.Grid, indexes ...int) (moves []play.Move) {
	for _, index := range indexes {
		moves = append(moves, play.Move{Kind: play.Press, Cells: []grid.Cell{g.CellAt(index)}})
	}
	return slices.Clip(moves)
}

// Check compares a judgement on g with the ruling.
func (r Ruling) Check(t *testing.T, g grid.Grid, j play.Judgement) {
	t.Helper()
	value := -1
	if j.Value != nil {
		value = *j.Value
	}
	sameCells := slices.EqualFunc(j.Cells, r.Cells, func(c grid.Cell, index int) bool { return g.Index(c) == index })
	if !sameCells || j.Left != r.Left || j.Objection != r.Objection || value != r.Value || j.Gap != r.Gap || j.Standing != r.Standing {
		t.Errorf("got %+v with the value %d, want %+v", j, value, r)
	}
}
