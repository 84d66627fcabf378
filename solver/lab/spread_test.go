package lab_test

import (
	"reflect"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

func TestSpread(t *testing.T) {
	const never = lab.Never
	for _, c := range []struct {
		board string
		walls []grid.Cell
		want  lab.Outbreak
	}{
		{"01", nil, lab.Outbreak{Rounds: []int32{never, never}, Safe: 1}},
		{"210", nil, lab.Outbreak{Rounds: []int32{0, never, never}, Safe: 1}},
		{"200002", nil, lab.Outbreak{Rounds: []int32{0, 1, 2, 2, 1, 0}, Infected: 4, LastRound: 2}},
		{"2100/0000", []grid.Cell{{Row: 1, Col: 2}},
			lab.Outbreak{Rounds: []int32{0, never, never, never, 1, 2, never, never}, Safe: 3, Infected: 2, LastRound: 2}},
	} {
		g := parse(c.board)
		if got, err := lab.Spread(g, c.walls); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", c.board, got, err, c.want)
		}
		if !reflect.DeepEqual(g, parse(c.board)) {
			t.Errorf("%s: the board became %v", c.board, g)
		}
	}
}

func TestSpreadRefusesBadInput(t *testing.T) {
	first := grid.Cell{Row: 1, Col: 2}
	for _, bad := range []grid.Cell{first, {Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 0, Col: 3}, {Row: 2, Col: 0}, {Row: -1, Col: 0}} {
		_, err := lab.Spread(parse("210/000"), []grid.Cell{first, bad})
		checkError(t, err, grid.Error{Code: grid.BadCell, Line: bad.Row + 1, Column: bad.Col + 1})
	}
	_, err := lab.Spread(parse("07"), nil)
	checkError(t, err, grid.Error{Code: grid.BadValue, Line: 1, Column: 2, Got: 7, Want: 2})
}
