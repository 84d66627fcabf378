package mistakes

import (
	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/internal/bitboard"
)

type set = bitboard.Set

const maxSide = bitboard.Side

// A floor is a classic board. What is in neither set is a wall.
type floor struct{ empty, virus set }

func floorOf(g grid.Grid) (f floor) {
	for index, value := range g.Values {
		cell := bitboard.At(index/g.Cols, index%g.Cols)
		switch value {
		case lab.Empty:
			f.empty |= cell
		case lab.Virus:
			f.virus |= cell
		}
	}
	return f
}

// safe counts the cells that these new walls save.
func (f floor) safe(walls set) int { return (f.empty &^ walls).Spared(f.virus).Count() }

// bestOf returns the highest score of the walls built so far and a number more from the choices.
// Like the programs that it stands for, it returns 0 if there are too few choices.
func bestOf(choices, built set, more int, score func(walls set) int) (best int) {
	if more == 0 {
		return score(built)
	}
	for choices != 0 {
		wall := choices.First()
		choices ^= wall
		best = max(best, bestOf(choices, built|wall, more-1, score))
	}
	return best
}

// best is the right answer for a number of walls.
func (f floor) best(walls int) int { return bestOf(f.empty, 0, walls, f.safe) }
