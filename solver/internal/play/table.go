package play

import (
	"slices"

	"gridyard/solver/grid"
)

// A table is what lies before the player while their moves are replayed.
type table struct {
	Rules
	board        grid.Grid
	own          []grid.Cell
	past, future [][]grid.Cell
	hinted       []grid.Cell // the Placement of a hint that is not used yet
	showsAnswer  bool
}

func (t *table) checkOnBoard(cells []grid.Cell) error {
	for _, c := range cells {
		if !t.board.Contains(c) {
			return &grid.Error{Code: grid.BadCell, Line: c.Row + 1, Column: c.Col + 1, Message: "a move is off the board"}
		}
	}
	return nil
}

func (t *table) apply(move Move) (objection Objection) {
	showedAnswer := t.showsAnswer
	t.showsAnswer = move.Kind == GiveUp
	switch move.Kind {
	case Press:
		for _, c := range move.Cells {
			objection = t.press(c)
		}
	case Drop:
		objection = t.drop(move.Cells)
	case Clear:
		t.place(nil)
	case Undo:
		if !showedAnswer {
			t.step(&t.past, &t.future)
		}
	case Redo:
		t.step(&t.future, &t.past)
	case Hinted:
		t.hinted = move.Cells
	}
	if len(t.hinted) > 0 && slices.Contains(t.own, t.hinted[0]) {
		t.hinted = nil
	}
	return objection
}

func (t *table) press(c grid.Cell) Objection {
	own := slices.Clone(t.own)
	if slices.Contains(own, c) {
		t.place(Without(own, []grid.Cell{c}))
		return NoObjection
	}
	if hint := hintAt(t.hinted, own); hint != nil && hint.Cell == c && len(own) == t.Size && len(hint.Stray) > 0 {
		own = Without(own, hint.Stray[:1]) // the hinted cell takes the place of a wrong one
	}
	own, objection := t.Add(own, c)
	if objection == NoObjection {
		t.place(own)
	}
	return objection
}

func (t *table) drop(piece []grid.Cell) Objection {
	if t.checkOnBoard(piece) == nil {
		t.place(piece)
		return NoObjection
	}
	height, width := 0, 0
	for _, a := range piece {
		for _, b := range piece {
			height, width = max(height, a.Row-b.Row+1), max(width, a.Col-b.Col+1)
		}
	}
	if width <= t.board.Rows && height <= t.board.Cols {
		return NoRoom
	}
	return NeverFits
}

// place makes these the player's cells, as a step that Undo can take back.
func (t *table) place(cells []grid.Cell) {
	if !sameCells(cells, t.own) {
		t.past, t.own, t.future = append(t.past, t.own), cells, nil
	}
}

func (t *table) step(from, to *[][]grid.Cell) {
	if last := len(*from) - 1; last >= 0 {
		*to, t.own, *from = append(*to, t.own), (*from)[last], (*from)[:last]
	}
}

func sameCells(a, b []grid.Cell) bool { return len(a) == len(b) && len(Without(a, b)) == 0 }
