package tetromino

import (
	"gridyard/solver/grid"
	"gridyard/solver/tetromino/internal/scan"
)

// The largest boards that this package accepts.
const (
	MaxSide  = scan.MaxSide  // 1,000 rows or columns
	MaxValue = scan.MaxValue // 99,999 in a cell
)

// Limits returns the limits that [Solve] and [Place] enforce.
func Limits() grid.Limits { return grid.Limits{MaxSide: MaxSide, MaxValue: MaxValue} }

// BeyondClassic returns the limits of the classic task that g breaks, if any.
func BeyondClassic(g grid.Grid) []grid.Range {
	sides := grid.Range{Of: grid.Side, Min: 4, Max: 500}
	values := grid.Range{Of: grid.Value, Min: 1, Max: 1000}
	var broken []grid.Range
	if !sides.Holds(g.Rows, g.Cols) {
		broken = append(broken, sides)
	}
	if anyOutside(g.Values, values) {
		broken = append(broken, values)
	}
	return broken
}

// anyOutside gathers sign bits, since in wasm a branch for each cell takes longer than solving the board.
func anyOutside(values []int32, r grid.Range) bool {
	signs := 0
	for _, value := range values {
		signs |= (int(value) - r.Min) | (r.Max - int(value))
	}
	return signs < 0
}
