package tetromino

import (
	"slices"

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
	if len(g.Values) > 0 && !values.Holds(int(slices.Min(g.Values)), int(slices.Max(g.Values))) {
		broken = append(broken, values)
	}
	return broken
}
