package lab_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

// checkError compares all of an error but its wording.
func checkError(t *testing.T, err error, want grid.Error) {
	t.Helper()
	got, ok := errors.AsType[*grid.Error](err)
	if !ok || got.Message == "" {
		t.Fatalf("got %v, want %+v with a message", err, want)
	}
	if want.Message = got.Message; *got != want {
		t.Errorf("got %+v, want %+v", *got, want)
	}
}

func TestBadPuzzles(t *testing.T) {
	for _, c := range []struct {
		board grid.Grid
		k     int
		want  grid.Error
	}{
		{grid.Grid{}, 0, grid.Error{Code: grid.BadSize, Want: 64}},
		{grid.New(1, 65), 0, grid.Error{Code: grid.BadSize, Got: 65, Want: 64}},
		{grid.Grid{Rows: 2, Cols: 2}, 0, grid.Error{Code: grid.BadLength, Want: 4}},
		{parse("000/003"), 0, grid.Error{Code: grid.BadValue, Line: 2, Column: 3, Got: 3, Want: 2}},
		{grid.New(9, 9), -1, grid.Error{Code: lab.BadWallCount, Got: -1, Want: 64}},
		{grid.New(9, 9), 65, grid.Error{Code: lab.BadWallCount, Got: 65, Want: 64}},
		{parse("0120"), 3, grid.Error{Code: grid.NoPlacement, Got: 2, Want: 3}},
	} {
		_, err := lab.Search(c.board, c.k)
		checkError(t, err, c.want)
		_, err = lab.Solve(c.board, c.k)
		checkError(t, err, c.want)
	}
}

func TestBeyondClassic(t *testing.T) {
	side := grid.Range{Of: grid.Side, Min: 3, Max: 8}
	viruses := grid.Range{Of: grid.Viruses, Min: 2, Max: 10}
	empties := grid.Range{Of: grid.EmptyCells, Min: 3, Max: 4096}
	walls := grid.Range{Of: grid.NewWalls, Min: 3, Max: 3}
	for _, c := range []struct {
		board string
		k     int
		want  []grid.Range
	}{
		{"111/122/000", 3, nil},
		{"22222222/22000000" + strings.Repeat("/00000000", 6), 3, nil},
		{"220000000/000000000/000000000", 3, []grid.Range{side}},
		{"2222/2222/2220/0000", 3, []grid.Range{viruses}},
		{"111/122/000", 2, []grid.Range{walls}},
		{"020", 4, []grid.Range{side, viruses, empties, walls}},
	} {
		if got := lab.BeyondClassic(parse(c.board), c.k); !slices.Equal(got, c.want) {
			t.Errorf("%s, k=%d: got %v, want %v", c.board, c.k, got, c.want)
		}
	}
}
