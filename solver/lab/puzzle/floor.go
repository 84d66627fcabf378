package puzzle

import (
	"iter"
	"math/bits"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

// A cellSet holds cells of a board of up to 8 × 8, a byte to a row.
// Most drafts are thrown away, so judging one has to be cheap.
type cellSet uint64

const (
	firstColumn cellSet = 0x0101010101010101
	lastColumn          = firstColumn << 7
)

func cellAt(row, col int) cellSet { return 1 << (8*row + col) }

func (s cellSet) count() int { return bits.OnesCount64(uint64(s)) }

func (s cellSet) first() cellSet { return s & -s }

// grown returns s and its neighbours.
func (s cellSet) grown() cellSet {
	return s | s<<8 | s>>8 | (s&^lastColumn)<<1 | (s&^firstColumn)>>1
}

// between returns the cells that have s on two opposite sides.
func between(s cellSet) cellSet {
	return (s<<8)&(s>>8) | ((s&^lastColumn)<<1)&((s&^firstColumn)>>1)
}

func (s cellSet) each() iter.Seq[cellSet] {
	return func(yield func(cellSet) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &^= rest.first()
		}
	}
}

// A floor is a draft of a board. Every cell in neither set is a wall.
type floor struct{ empty, viruses cellSet }

func (f floor) board(side int) grid.Grid {
	g := grid.New(side, side)
	for index := range g.Values {
		c := g.CellAt(index)
		if cell := cellAt(c.Row, c.Col); f.viruses&cell != 0 {
			g.Set(c, lab.Virus)
		} else if f.empty&cell == 0 {
			g.Set(c, lab.Wall)
		}
	}
	return g
}

// inTheOpen returns the empty cells that are a corner of four unwalled ones, and so no narrow door.
func (f floor) inTheOpen() cellSet {
	open := f.empty | f.viruses
	pairs := open & ((open &^ firstColumn) >> 1)
	squares := pairs & (pairs >> 8)
	return (squares | squares<<1 | squares<<8 | squares<<9) & f.empty
}

// safe counts the cells that these new walls keep safe.
func (f floor) safe(walls cellSet) int {
	clean := f.empty &^ walls
	for front := f.viruses; front != 0; clean &^= front {
		front = front.grown() & clean
	}
	return clean.count()
}

// A seal is a set of new walls that the virus reaches, every one, and cannot pass.
type seal struct {
	walls cellSet
	safe  int
}

// seals yields each seal of up to k walls that keeps *least cells safe. The caller may raise *least.
func (f floor) seals(k int, least *int) iter.Seq[seal] {
	return func(yield func(seal) bool) {
		// Each cell that the virus comes to is either walled or lost.
		var decide func(infected, walls, clean cellSet, spare int) bool
		decide = func(infected, walls, clean cellSet, spare int) bool {
			for clean.count() >= *least {
				front := infected.grown() & clean
				if front == 0 {
					return yield(seal{walls, clean.count()})
				}
				if spare > 0 {
					front = front.first()
					if !decide(infected, walls|front, clean&^front, spare-1) {
						return false
					}
				}
				infected, clean = infected|front, clean&^front
			}
			return true
		}
		decide(f.viruses, 0, f.empty, k)
	}
}
