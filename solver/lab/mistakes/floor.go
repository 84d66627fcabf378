package mistakes

import (
	"math/bits"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

// A set holds cells of a classic board: a byte for each row, so its bits are in reading order.
type set uint64

const (
	maxSide         = 8
	firstColumn set = 0x0101010101010101
	lastColumn      = firstColumn << (maxSide - 1)
)

func (s set) size() int  { return bits.OnesCount64(uint64(s)) }
func (s set) first() set { return s & -s }

// column returns the column of the first cell.
func (s set) column() int { return bits.TrailingZeros64(uint64(s)) % maxSide }

func (s set) widened() set    { return s | s&^lastColumn<<1 | s&^firstColumn>>1 }
func (s set) heightened() set { return s | s<<maxSide | s>>maxSide }
func (s set) grown() set      { return s.widened() | s.heightened() }

// rectangle returns the cells of a board of this size.
func rectangle(rows, cols int) set {
	return firstColumn >> (maxSide * (maxSide - rows)) * (1<<cols - 1)
}

// A floor is a classic board. What is in neither set is a wall.
type floor struct{ empty, virus set }

func floorOf(g grid.Grid) (f floor) {
	for index, value := range g.Values {
		cell := set(1) << (index/g.Cols*maxSide + index%g.Cols)
		switch value {
		case lab.Empty:
			f.empty |= cell
		case lab.Virus:
			f.virus |= cell
		}
	}
	return f
}

// spared returns the open cells that a virus from these sources does not reach.
func spared(open, sources set) set {
	for front := sources; front != 0; open &^= front {
		front = front.grown() & open
	}
	return open
}

// safe counts the cells that these new walls save.
func (f floor) safe(walls set) int { return spared(f.empty&^walls, f.virus).size() }

// bestOf returns the highest score of the walls built so far and a number more from the choices.
// Like the programs that it stands for, it returns 0 if there are too few choices.
func bestOf(choices, built set, more int, score func(walls set) int) (best int) {
	if more == 0 {
		return score(built)
	}
	for choices != 0 {
		wall := choices.first()
		choices ^= wall
		best = max(best, bestOf(choices, built|wall, more-1, score))
	}
	return best
}

// best is the right answer for a number of walls.
func (f floor) best(walls int) int { return bestOf(f.empty, 0, walls, f.safe) }
