// Package model restates Laboratory as a problem on a graph.
//
// Only the empty cells that the virus can reach matter, and they are the nodes. A node next to a
// virus is exposed: it ends up as a wall or infected, never safe. A shelter is any set of nodes that
// are not exposed. Its walls are the nodes that touch it from outside, and its cost is their number.
// The task is to find the largest shelter that costs at most k.
//
// Choosing the safe cells instead of the walls means that no hopeless placement is ever looked at:
// nearly all sets of k walls enclose nothing, while every shelter saves its own size.
//
// Cost: O(cells).
package model

import "gridyard/solver/grid"

// A Node is an empty cell that the virus can reach. Nodes count from 1 along a path that winds
// down the board, left to right and back again, so that close numbers mean close cells.
type Node uint16

// None stands in for a missing neighbour, so that all neighbourhoods have the same length.
// Tables indexed by Node have an entry for it.
const None Node = 0

// A Neighbourhood is a node followed by its four neighbours, of which any may be None.
type Neighbourhood [5]Node

// A Graph is the part of a board that is at stake. Its tables are indexed by Node.
type Graph struct {
	Near    []Neighbourhood
	Exposed []bool // true for None, which cannot be safe either
	cells   []grid.Cell

	board  grid.Grid
	nodeAt []Node // by the index of a cell
}

// New returns the graph of a board. For each cell, rounds holds the round in which it is infected
// if no wall is built: 1 next to a virus, and less than 1 unless it is an empty cell within reach.
func New(board grid.Grid, rounds []int32) *Graph {
	g := &Graph{
		Exposed: make([]bool, 1, len(rounds)+1),
		cells:   make([]grid.Cell, 1, len(rounds)+1),
		board:   board,
		nodeAt:  make([]Node, len(rounds)),
	}
	g.Exposed[None] = true
	for row := range board.Rows {
		for col := range board.Cols {
			cell := grid.Cell{Row: row, Col: col}
			if row%2 == 1 {
				cell.Col = board.Cols - 1 - col
			}
			if round := rounds[board.Index(cell)]; round >= 1 {
				g.nodeAt[board.Index(cell)] = Node(len(g.cells))
				g.cells, g.Exposed = append(g.cells, cell), append(g.Exposed, round == 1)
			}
		}
	}
	g.Near = make([]Neighbourhood, len(g.cells))
	for node := None + 1; int(node) < len(g.cells); node++ {
		g.Near[node][0] = node
		for side, cell := range g.cells[node].Neighbours() {
			if board.Contains(cell) {
				g.Near[node][1+side] = g.nodeAt[board.Index(cell)]
			}
		}
	}
	return g
}

// Len returns the number of nodes, None included.
func (g *Graph) Len() int { return len(g.cells) }

// Savable returns the nodes that are not exposed, in order: the largest shelter of all.
func (g *Graph) Savable() []Node {
	nodes := make([]Node, 0, g.Len())
	for node, exposed := range g.Exposed {
		if !exposed {
			nodes = append(nodes, Node(node))
		}
	}
	return nodes
}

// WallsAround returns the cells of a shelter's walls.
func (g *Graph) WallsAround(shelter []Node) []grid.Cell {
	seen := make([]bool, g.Len())
	seen[None] = true
	for _, node := range shelter {
		seen[node] = true
	}
	var walls []grid.Cell
	for _, node := range shelter {
		for _, next := range &g.Near[node] {
			if !seen[next] {
				seen[next], walls = true, append(walls, g.cells[next])
			}
		}
	}
	return walls
}
