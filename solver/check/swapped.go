package check

import "gridyard/solver/grid"

// Swapped is the mistake of taking the number of rows for the number of columns.
const Swapped MistakeKind = "swapped"

// Swaps returns the ways in which a program that is otherwise right swaps rows and columns.
// They leave a square board alone. On any other, it hangs on the language whether an index past
// the edge is a crash, a zero or a cell to ignore.
func Swaps(solve func(grid.Grid) int) []Mistake {
	swaps := []Mistake{{Kind: Swapped, Run: func(g grid.Grid) Outcome {
		if g.Rows != g.Cols {
			return Crashes()
		}
		return Prints(solve(g))
	}}}
	for _, misread := range []func(grid.Grid) grid.Grid{rewrapped, paddedWithZeros, croppedToSquare} {
		swaps = append(swaps, Mistake{Kind: Swapped, Run: func(g grid.Grid) Outcome {
			outcome := Prints(solve(misread(g)))
			outcome.MayCrash = g.Rows != g.Cols
			return outcome
		}})
	}
	return swaps
}

// rewrapped is the board of a program that reads number by number into rows of the wrong length.
func rewrapped(g grid.Grid) grid.Grid {
	return grid.Grid{Rows: g.Cols, Cols: g.Rows, Values: g.Values}
}

// paddedWithZeros is what swapped loops see of a large fixed array, as in C++.
func paddedWithZeros(g grid.Grid) grid.Grid { return resized(g, g.Cols, g.Rows) }

// croppedToSquare is what swapped loops see where a cell past the edge is undefined, as in JavaScript.
func croppedToSquare(g grid.Grid) grid.Grid {
	side := min(g.Rows, g.Cols)
	return resized(g, side, side)
}

func resized(g grid.Grid, rows, cols int) grid.Grid {
	seen := grid.New(rows, cols)
	for row := range min(rows, g.Rows) {
		copy(seen.Values[row*cols:][:cols], g.Values[row*g.Cols:][:g.Cols])
	}
	return seen
}
