package mistakes

import (
	"testing"

	"gridyard/solver/grid"
)

// With n and m, or the row and the column, confused in one shape's bound, a program never tries that
// shape in the last columns of a wide board or the last rows of a tall one.
func TestEveryOrientationIsTrappedBeyondTheSquare(t *testing.T) {
	pieces := allPieces()
	var boards []grid.Grid
	for _, c := range Problem().Cases {
		if g := c.Build(); len(g.Values) <= 2000 {
			boards = append(boards, g)
		}
	}
	for index := range pieces {
		missesRight := func(g grid.Grid, p *piece, corner grid.Cell) bool {
			return p != &pieces[index] || corner.Col+min(p.rows, p.cols) <= g.Rows
		}
		missesBottom := func(g grid.Grid, p *piece, corner grid.Cell) bool {
			return p != &pieces[index] || corner.Row+min(p.rows, p.cols) <= g.Cols
		}
		var wide, tall bool
		for _, g := range boards {
			wide = wide || bestTried(g, pieces, missesRight) != answer(g)
			tall = tall || bestTried(g, pieces, missesBottom) != answer(g)
		}
		if !wide || !tall {
			t.Errorf("piece %d %v: wide %t, tall %t", index, pieces[index].cells, wide, tall)
		}
	}
}
