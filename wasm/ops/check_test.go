package ops

import (
	"errors"
	"fmt"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/mistakes"
)

func TestTrialsCarryTheirInputAndABestPlacement(t *testing.T) {
	size, err := describeSuite(suiteRequest{labID})
	if err != nil {
		t.Fatal(err)
	}
	e := evidence{Problem: labID}
	for index := range size.Cases {
		c, err := suiteCase(caseRequest{labID, index})
		if err != nil {
			t.Fatal(err)
		}
		read, err := readText(textOffer{labID, c.Text})
		if err != nil || fmt.Sprint(read.Boards[0]) != fmt.Sprint(c.Grid) {
			t.Errorf("case %d: %q reads as %v, %v", index, c.Text, read, err)
		}
		if len(c.Cells) != lab.ClassicWalls || spread(c.Grid, c.Cells).Safe != c.Expected {
			t.Errorf("case %d: %v do not save %d cells", index, c.Cells, c.Expected)
		}
		e.Observations = append(e.Observations, observation{Grid: c.Grid, Output: c.Expected + lab.ClassicWalls})
	}
	if d, err := diagnose(e); err != nil || len(d.Findings) != 1 || d.Findings[0].Kind != mistakes.WallsNotSubtracted {
		t.Errorf("got %v, %v", d, err)
	}
}

func TestSimplerBoardsRunOut(t *testing.T) {
	board := grid.Of([][]int32{{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 2}})
	next, err := simplerBoard(shrinkRequest{tetrominoID, board, 1})
	if err != nil || next == nil || !next.Smaller || next.Place != 1 || next.Trial.Expected != 5 {
		t.Errorf("got %v, %v", next, err)
	}
	if next, err := simplerBoard(shrinkRequest{tetrominoID, board, 1000}); next != nil || err != nil {
		t.Errorf("got %v, %v", next, err)
	}
}

func TestCheckRefusesBadRequests(t *testing.T) {
	torn := grid.Grid{Rows: 3, Cols: 3}
	for _, bad := range []struct {
		op   string
		args any
		want grid.Code
	}{
		{"check.suite", suiteRequest{"chess"}, BadArgument},
		{"check.case", caseRequest{labID, -1}, BadArgument},
		{"check.case", caseRequest{labID, 1000}, BadArgument},
		{"check.smaller", shrinkRequest{labID, grid.New(3, 3), -1}, BadArgument},
		{"check.smaller", shrinkRequest{labID, torn, 0}, grid.BadLength},
		{"check.diagnose", evidence{labID, []observation{{Grid: torn}}}, grid.BadLength},
	} {
		var cause *grid.Error
		if _, err := Table[bad.op].Run(bad.args); !errors.As(err, &cause) || cause.Code != bad.want {
			t.Errorf("%s %v: got %v, want %s", bad.op, bad.args, err, bad.want)
		}
	}
}
