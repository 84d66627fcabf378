package mistakes

import (
	"math/rand/v2"

	"gridyard/solver/grid"
)

// noise returns a board of random values from 1 to highest.
func noise(rows, cols, highest int, random *rand.Rand) grid.Grid {
	g := grid.New(rows, cols)
	for index := range g.Values {
		g.Values[index] = int32(1 + random.IntN(highest))
	}
	return g
}

// plant gives the cells of p the four values from lowest up.
func (p *piece) plant(g grid.Grid, corner grid.Cell, lowest int) grid.Grid {
	for i, cell := range p.cells {
		g.Set(grid.Cell{Row: corner.Row + cell.Row, Col: corner.Col + cell.Col}, lowest+i)
	}
	return g
}

// plainest returns the simplest board on which p alone is best. It lies against the top border.
func (p *piece) plainest() grid.Grid {
	g := grid.New(minSide, minSide)
	for index := range g.Values {
		g.Values[index] = 1
	}
	for _, cell := range p.cells {
		g.Set(cell, 2)
	}
	return g
}

// largestSum has the largest answer that there is, but a search first meets a sum of one less.
func largestSum(*rand.Rand) grid.Grid {
	g := grid.New(minSide, minSide)
	for index := range g.Values {
		g.Values[index] = maxValue
	}
	g.Values[0]--
	return g
}

type border int

const (
	left border = iota
	bottom
	right
)

// against returns a tiny board on which p alone is best, and touches this border.
func (p *piece) against(b border, random *rand.Rand) grid.Grid {
	g := noise(minSide+random.IntN(2), minSide+random.IntN(2), 5, random)
	corner := grid.Cell{Row: random.IntN(g.Rows - p.rows + 1), Col: random.IntN(g.Cols - p.cols + 1)}
	switch b {
	case left:
		corner.Col = 0
	case bottom:
		corner.Row = g.Rows - p.rows
	case right:
		corner.Col = g.Cols - p.cols
	}
	return p.plant(g, corner, 6+random.IntN(20))
}

// amongTiles returns a board of the largest size on which p alone is best. One small tile repeats,
// so that the board compresses well. It holds a sum close to the answer, so that a program which
// prunes by the largest value has a good bound from the start.
func (p *piece) amongTiles(corner grid.Cell, random *rand.Rand) grid.Grid {
	const highestInTile = maxValue - 10
	tile := p.plant(noise(7, 11, highestInTile, random), grid.Cell{}, highestInTile-3)
	g := grid.New(maxSide, maxSide)
	for row := range maxSide {
		pattern := tile.Values[row%tile.Rows*tile.Cols:][:tile.Cols]
		for col := 0; col < maxSide; col += tile.Cols {
			copy(g.Values[row*maxSide+col:(row+1)*maxSide], pattern)
		}
	}
	return p.plant(g, corner, maxValue-3-random.IntN(6))
}
