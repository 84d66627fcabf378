package grid

import "fmt"

// Limits describe the boards that a problem accepts: sides from 1 and values from 0.
type Limits struct{ MaxSide, MaxValue int }

// Check returns an [*Error] if g is malformed or breaks the limits.
func (l Limits) Check(g Grid) error {
	for _, side := range [2]int{g.Rows, g.Cols} {
		if side < 1 || side > l.MaxSide {
			return &Error{Code: BadSize, Got: side, Want: l.MaxSide,
				Message: fmt.Sprintf("a side of %d cells is outside 1 to %d", side, l.MaxSide)}
		}
	}
	if len(g.Values) != g.Rows*g.Cols {
		return &Error{Code: BadLength, Got: len(g.Values), Want: g.Rows * g.Cols,
			Message: fmt.Sprintf("%d values do not fill %d × %d cells", len(g.Values), g.Rows, g.Cols)}
	}
	for index, value := range g.Values {
		if uint(value) > uint(l.MaxValue) {
			cell := g.CellAt(index)
			return &Error{Code: BadValue, Line: cell.Row + 1, Column: cell.Col + 1, Got: int(value), Want: l.MaxValue,
				Message: fmt.Sprintf("%d is outside 0 to %d", value, l.MaxValue)}
		}
	}
	return nil
}

// A Quantity is something about a puzzle that the classic task restricts.
type Quantity string

// The quantities that the classic tasks restrict.
const (
	Side       Quantity = "side"
	Value      Quantity = "value"
	Viruses    Quantity = "viruses"
	EmptyCells Quantity = "emptyCells"
	NewWalls   Quantity = "newWalls"
)

// A Range is one limit of a classic task. Gridyard solves boards beyond it, and says so.
type Range struct {
	Of       Quantity
	Min, Max int
}

// Holds reports whether all the numbers lie in r.
func (r Range) Holds(numbers ...int) bool {
	for _, n := range numbers {
		if n < r.Min || n > r.Max {
			return false
		}
	}
	return true
}
