// Package bitboard keeps a Laboratory board of up to 8 × 8 in two words, for work that looks at
// very many such boards.
package bitboard

import (
	"iter"
	"math/bits"
)

// A Set holds cells: a byte for each row, so its bits are in reading order.
type Set uint64

// Side is the most rows and columns that a Set has.
const Side = 8

const (
	firstColumn Set = 0x0101010101010101
	lastColumn      = firstColumn << (Side - 1)
)

// At returns the set of one cell.
func At(row, col int) Set { return 1 << (Side*row + col) }

// Rectangle returns the cells of a board of this size.
func Rectangle(rows, cols int) Set { return firstColumn >> (Side * (Side - rows)) * (1<<cols - 1) }

// Count returns the number of cells.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the first cell in reading order.
func (s Set) First() Set { return s & -s }

// Column returns the column of the first cell.
func (s Set) Column() int { return bits.TrailingZeros64(uint64(s)) % Side }

// Each yields the cells in reading order.
func (s Set) Each() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &^= rest.First()
		}
	}
}

// Up, Down, Left and Right move every cell one step.
func (s Set) Up() Set    { return s >> Side }
func (s Set) Down() Set  { return s << Side }
func (s Set) Left() Set  { return s &^ firstColumn >> 1 }
func (s Set) Right() Set { return s &^ lastColumn << 1 }

// Grown returns s and its neighbours.
func (s Set) Grown() Set { return s | s.Up() | s.Down() | s.Left() | s.Right() }

// Spared returns the cells of s that a virus from these sources does not reach through s.
func (s Set) Spared(sources Set) Set {
	for front := sources; front != 0; s &^= front {
		front = front.Grown() & s
	}
	return s
}
