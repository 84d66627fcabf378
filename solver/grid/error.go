package grid

import "fmt"

// A Code names the cause of an [Error], so that a caller can word it in its own language.
type Code string

// The causes that all problems share. Other packages add their own.
const (
	BadSize     Code = "badSize"     // a side of Got cells, outside 1..Want
	BadLength   Code = "badLength"   // Got values on a board of Want cells
	BadValue    Code = "badValue"    // the cell at Line and Column holds Got, outside 0..Want
	BadCell     Code = "badCell"     // the cell at Line and Column cannot be used
	NoPlacement Code = "noPlacement" // a placement needs Want cells and finds room for only Got
)

// An Error is what every Gridyard package returns for bad input.
// Each [Code] says which of the fields it fills.
type Error struct {
	Code         Code
	Line, Column int // the place in a text or on a board, from 1; 0 if there is none
	Got, Want    int
	Text         string // the offending text
	Message      string // the cause in English, without the place
}

func (e *Error) Error() string {
	switch {
	case e.Column > 0:
		return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return e.Message
}
