// Package play holds what every problem's Play panel shares.
package play

import (
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/problem"
)

// An Attempt is all that a player has done on a puzzle. It is judged from its first move each time,
// so the page need not wait for one judgement before it takes the next move.
type Attempt struct {
	Puzzle problem.Puzzle
	Moves  []Move
	// Best is the solver's best value so far, or negative while it has none. No value exceeds Bound.
	Best, Bound int
}

// A Move is one thing that a player does.
type Move struct {
	Kind  MoveKind
	Cells []grid.Cell
}

// A MoveKind says what a move does with its cells.
type MoveKind string

// The moves.
const (
	Press MoveKind = "press" // adds each cell, or takes it back if it is the player's
	Drop  MoveKind = "drop"  // replaces the player's cells; it has none if the piece does not fit
	Undo  MoveKind = "undo"  // takes back the newest cell
)

// An Objection says why the last move was not made, or else why the cells are no placement.
type Objection string

// The objections.
const (
	NoObjection Objection = ""
	NotEmpty    Objection = "notEmpty"
	NoneLeft    Objection = "noneLeft"
	NoRoom      Objection = "noRoom"
	NotJoined   Objection = "notJoined"
)

// A Standing says how a placement compares with the solver's.
type Standing string

// The standings.
const (
	Open    Standing = "open" // there is no placement yet, or nothing to compare it with
	Short   Standing = "short"
	Matched Standing = "matched" // as good as the solver's, but not proved the best
	Won     Standing = "won"
)

// A Judgement is where an attempt has got to.
type Judgement struct {
	Cells     []grid.Cell // the player's, oldest first
	Left      int         // how many more make a placement
	Objection Objection
	Value     *int // nil unless the cells are a placement
	Standing  Standing
	Gap       int // by how much it is Short
}

// Rules are one problem's part in judging a puzzle.
type Rules struct {
	Size int // of a placement, in cells
	// Add returns the player's cells after a press on another one.
	Add func(own []grid.Cell, pressed grid.Cell) ([]grid.Cell, Objection)
	// Score is given the cells after the last move. Its value counts only if there are Size of them.
	Score func(own []grid.Cell) (int, Objection, error)
}

// Judge replays an attempt.
func (r Rules) Judge(a Attempt) (Judgement, error) {
	j := Judgement{Standing: Open}
	for _, move := range a.Moves {
		for _, c := range move.Cells {
			if !a.Puzzle.Grid.Contains(c) {
				return j, &grid.Error{Code: grid.BadCell, Line: c.Row + 1, Column: c.Col + 1, Message: "a move is off the board"}
			}
		}
		j.Cells, j.Objection = r.apply(move, j.Cells)
	}
	j.Left = r.Size - len(j.Cells)
	value, flaw, err := r.Score(j.Cells)
	if j.Objection == NoObjection {
		j.Objection = flaw
	}
	if err != nil || j.Left != 0 || flaw != NoObjection {
		return j, err
	}
	j.Value = &value
	switch {
	case a.Best < 0:
	case value < a.Best:
		j.Standing, j.Gap = Short, a.Best-value
	case value == a.Bound:
		j.Standing = Won
	default:
		j.Standing = Matched
	}
	return j, nil
}

func (r Rules) apply(move Move, own []grid.Cell) (_ []grid.Cell, objection Objection) {
	switch {
	case move.Kind == Undo:
		return own[:max(len(own)-1, 0)], NoObjection
	case move.Kind == Drop && len(move.Cells) == 0:
		return own, NoRoom
	case move.Kind == Drop:
		own = nil
	}
	for _, c := range move.Cells {
		if slices.Contains(own, c) {
			own = Without(own, []grid.Cell{c})
		} else {
			own, objection = r.Add(own, c)
		}
	}
	return own, objection
}
