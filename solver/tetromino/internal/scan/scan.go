// Package scan finds the best tetromino of each kind on a board.
//
// Idea: most rows start no tetromino that beats the best so far, and to say so is much cheaper than
// to find a maximum. A sieve answers that question for all 19 orientations at once, three cells to
// a machine word. Only a row that passes is searched, and only for the kinds that passed. The rows
// are taken in scattered order, so that few of them set a record even where values rise steadily.
//
// Cost: O(cells). Each kind searches about log(rows) rows; at worst, all of them.
package scan

import (
	"math/bits"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino/internal/shapes"
)

// The largest boards that the sieve can hold.
const (
	MaxSide  = 1000
	MaxValue = 99999
)

// A Piece is a tetromino on the board. Its Sum is -1 if there is none.
type Piece struct {
	Cells [4]grid.Cell
	Sum   int
}

// Compare puts the better piece first: the larger sum, then the earlier in reading order.
func Compare(a, b Piece) int {
	if a.Sum != b.Sum {
		return b.Sum - a.Sum
	}
	return shapes.Compare(a.Cells, b.Cells)
}

// Best returns the best piece of each kind. If g is malformed or outside the limits, ok is false.
func Best(g grid.Grid) (best [shapes.Count]Piece, ok bool) {
	sieve, ok := newSieve(g)
	if !ok {
		return best, false
	}
	for kind := range best {
		best[kind].Sum = -1
	}
	rowBits := bits.Len(uint(g.Rows - 1))
	for turn := range uint16(1) << rowBits {
		top := int(bits.Reverse16(turn) >> (16 - rowBits)) // of 8 rows: 0, 4, 2, 6, 1, 5, 3, 7
		if top >= g.Rows {
			continue
		}
		var needed [shapes.Count]int
		for kind := range best {
			needed[kind] = best[kind].Sum + 1
			if top < best[kind].Cells[0].Row {
				needed[kind]-- // a higher row wins a tie
			}
		}
		for kind, passed := range sieve.mayReach(top, &needed) {
			if passed {
				improve(&best[kind], g, shapes.Kind(kind), top)
			}
		}
	}
	return best, true
}

// improve replaces best with any better piece of its kind that starts in the row top.
func improve(best *Piece, g grid.Grid, kind shapes.Kind, top int) {
	for _, orientation := range shapes.Orientations {
		if orientation.Kind == kind {
			if piece := bestInRow(g, orientation, top); Compare(piece, *best) < 0 {
				*best = piece
			}
		}
	}
}

// bestInRow slides one orientation along the row top, and returns the first of its best places.
func bestInRow(g grid.Grid, orientation shapes.Orientation, top int) Piece {
	from, to := 0, g.Cols // the columns in which its first cell keeps it on the board
	for _, offset := range orientation.Offsets {
		from, to = max(from, -offset.Col), min(to, g.Cols-offset.Col)
	}
	if from >= to || top+orientation.Offsets[3].Row >= g.Rows {
		return Piece{Sum: -1}
	}
	cells := orientation.At(grid.Cell{Row: top, Col: from})
	track := func(cell grid.Cell) []int32 { return g.Values[g.Index(cell):][:to-from] }
	a, b, c, d := track(cells[0]), track(cells[1]), track(cells[2]), track(cells[3])
	bestSum, bestStep := -1, 0
	for step := range a {
		if sum := int(a[step]) + int(b[step]) + int(c[step]) + int(d[step]); sum > bestSum {
			bestSum, bestStep = sum, step
		}
	}
	return Piece{orientation.At(grid.Cell{Row: top, Col: from + bestStep}), bestSum}
}
