package check_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/lab"
	labbook "gridyard/solver/lab/textbook"
	"gridyard/solver/tetromino"
	tetrominobook "gridyard/solver/tetromino/textbook"
)

// People keep the test pack and paste its case numbers back, so no board may change or move.
func TestSuitesAreFrozen(t *testing.T) {
	for name, want := range map[string]string{
		"lab":       "57 cases, 25 traps, edda484f",
		"tetromino": "132 cases, 106 traps, 4818838a",
	} {
		p, sum := problems[name], crc32.NewIEEE()
		for index := range p.Count() {
			fmt.Fprintln(sum, p.Case(index))
		}
		if got := fmt.Sprintf("%d cases, %d traps, %08x", p.Count(), p.Traps, sum.Sum32()); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestCasesAreClassicAndAgreeWithTheTextbook(t *testing.T) {
	textbooks := map[string]func(grid.Grid) ([]grid.Cell, int){
		"lab":       func(g grid.Grid) ([]grid.Cell, int) { return labbook.Solve(g, lab.ClassicWalls) },
		"tetromino": tetrominobook.Solve,
	}
	for name, p := range problems {
		seen := map[string]bool{}
		for index := range p.Count() {
			c := p.Case(index)
			if _, want := textbooks[name](c.Grid); c.Expected != want || !p.Classic(c.Grid) {
				t.Errorf("%s %d: expects %d for %d, classic %t", name, index, c.Expected, want, p.Classic(c.Grid))
			}
			if text := fmt.Sprint(c.Grid); seen[text] {
				t.Errorf("%s %d repeats a board", name, index)
			} else {
				seen[text] = true
			}
		}
	}
}

func TestLaboratoryTrapsAreCheap(t *testing.T) {
	p := problems["lab"]
	for index, build := range p.Boards[:p.Traps] {
		if empties := len(build().Find(lab.Empty)); empties > 14 {
			t.Errorf("trap %d has %d empty cells", index, empties)
		}
	}
}

func TestEveryOrientationIsTrappedAgainstEveryBorder(t *testing.T) {
	p := problems["tetromino"]
	for _, m := range p.Mistakes {
		if m.Shape == nil {
			continue
		}
		var top, left, bottom, right bool
		for _, build := range p.Boards[:p.Traps] {
			if g := build(); makes(m, false).fails(p, g) {
				cells, _ := p.Solve(g)
				for _, c := range cells {
					top, left = top || c.Row == 0, left || c.Col == 0
					bottom, right = bottom || c.Row == g.Rows-1, right || c.Col == g.Cols-1
				}
			}
		}
		if !(top && left && bottom && right) {
			t.Errorf("%s: top %t, left %t, bottom %t, right %t", name(m), top, left, bottom, right)
		}
	}
}

func TestLastBoardHasItsAnswerInTheLastCell(t *testing.T) {
	p := problems["tetromino"]
	result, err := tetromino.Solve(p.Case(p.Count() - 1).Grid)
	if err != nil || result.Best.Cells[3] != (grid.Cell{Row: 499, Col: 499}) {
		t.Errorf("got %v, %v", result.Best, err)
	}
}

func TestDrawn(t *testing.T) {
	boards := check.Drawn("12/34 123/456")
	if got := fmt.Sprint(boards[0](), boards[1]()); got != "{2 2 [1 2 3 4]} {2 3 [1 2 3 4 5 6]}" {
		t.Error(got)
	}
}
