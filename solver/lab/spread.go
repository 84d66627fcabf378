package lab

import "gridyard/solver/grid"

// Never is the round of a cell that the virus does not reach.
const Never = -1

// An Outbreak is the course of the virus over a board.
type Outbreak struct {
	// Rounds says when each cell is infected, in reading order: 0 for a virus, 1 or more for an
	// empty cell that it reaches, and Never for walls and safe cells.
	Rounds    []int32
	Safe      int // empty cells that the virus does not reach; a new wall is not one
	Infected  int // empty cells that it reaches
	LastRound int // the last round that infects a cell; 0 if none does
}

// Spread builds the walls, however many, and lets the virus loose. It leaves g as it was.
// A wall that is off the board, repeated or on a cell that is not empty is a [grid.BadCell].
func Spread(g grid.Grid, walls []grid.Cell) (Outbreak, error) {
	if err := Limits().Check(g); err != nil {
		return Outbreak{}, err
	}
	board := g.Clone()
	for _, wall := range walls {
		switch {
		case !g.Contains(wall):
			return Outbreak{}, badWall(wall, "a new wall is off the board")
		case g.At(wall) != Empty:
			return Outbreak{}, badWall(wall, "a new wall needs an empty cell")
		case board.At(wall) != Empty:
			return Outbreak{}, badWall(wall, "two new walls are on the same cell")
		}
		board.Set(wall, Wall)
	}
	outbreak, _ := flood(board)
	return outbreak, nil
}

func badWall(wall grid.Cell, message string) error {
	return &grid.Error{Code: grid.BadCell, Line: wall.Row + 1, Column: wall.Col + 1, Message: message}
}

// flood spreads the virus breadth first. It also returns the infected cells, earliest first.
func flood(board grid.Grid) (outbreak Outbreak, infected []grid.Cell) {
	rounds := make([]int32, len(board.Values))
	queue := make([]grid.Cell, 0, len(board.Values))
	for index, value := range board.Values {
		rounds[index] = Never
		if value == Virus {
			rounds[index], queue = 0, append(queue, board.CellAt(index))
		}
	}
	viruses, round := len(queue), int32(0)
	for head := 0; head < len(queue); head++ {
		round = rounds[board.Index(queue[head])]
		for _, next := range queue[head].Neighbours() {
			if board.Contains(next) && board.At(next) == Empty && rounds[board.Index(next)] == Never {
				rounds[board.Index(next)], queue = round+1, append(queue, next)
			}
		}
	}
	infected = queue[viruses:]
	safe := count(board, Empty) - len(infected)
	return Outbreak{Rounds: rounds, Safe: safe, Infected: len(infected), LastRound: int(round)}, infected
}
