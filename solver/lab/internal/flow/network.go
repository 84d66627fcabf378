package flow

// The highest profit as a flow.
//
// Every undecided node pours capacity + worth into the seats of its neighbourhood, and every seat
// that the shelter has not taken holds capacity. A set of nodes needs as many new walls as it has
// seats beyond its own number, so its profit is what it pours less what its seats hold. However the
// nodes share out their pouring, the total overflow is thus at least any set's profit, and the flow
// can stop as soon as that is low enough.
//
// Each sweep ranks the seats by their distance from spare room, then moves all overflow that way.
// Nodes with no way to any room are stuck. When only their seats overflow, they are the most
// profitable set. A flow starts from the shelter's matching, which already has the room for
// every wall in the right place.
//
// Cost: O(nodes) for a sweep, and a few to a few dozen sweeps.

import (
	"math"

	"gridyard/solver/lab/internal/closure"
	"gridyard/solver/lab/internal/model"
)

// The levels that are not a distance from spare room.
const (
	unreached = math.MaxInt32 - 1
	absent    = math.MaxInt32 // a node that is decided, or a seat that is taken
)

type network struct {
	near    []model.Neighbourhood
	shelter *closure.Shelter
	client  Client

	worth    int64
	poured   [][5]int64 // by node, into each seat of its neighbourhood
	excess   []int64    // by seat: what it gets less what it holds
	overflow int64      // the sum of the positive excesses

	nodes, seats         []model.Node // those that take part
	nodeLevel, seatLevel []int32
	nodeQueue, seatQueue []model.Node

	stuck      []model.Node
	stuckWalls int // the new walls that the stuck nodes need
}

func newNetwork(g *model.Graph, shelter *closure.Shelter, client Client) network {
	list := func() []model.Node { return make([]model.Node, 0, g.Len()) }
	return network{
		near: g.Near, shelter: shelter, client: client,
		poured: make([][5]int64, g.Len()), excess: make([]int64, g.Len()),
		nodeLevel: make([]int32, g.Len()), seatLevel: make([]int32, g.Len()),
		nodes: list(), seats: list(), nodeQueue: list(), seatQueue: list(), stuck: list(),
	}
}

// load starts a flow in which each node pours everything into the seat that it sits in.
// It returns false if the client has lost interest.
func (n *network) load(worth int64) bool {
	n.worth, n.nodes, n.seats, n.stuck = worth, n.nodes[:0], n.seats[:0], n.stuck[:0]
	for v := range n.near {
		n.nodeLevel[v], n.seatLevel[v] = absent, absent
		if n.shelter.Undecided(model.Node(v)) {
			n.nodes = append(n.nodes, model.Node(v))
		}
	}
	for _, v := range n.nodes {
		n.poured[v] = [5]int64{}
		for side, seat := range &n.near[v] {
			if n.shelter.Touches(seat) {
				continue
			}
			if n.seatLevel[seat] == absent {
				n.seatLevel[seat], n.excess[seat] = unreached, -capacity
				n.seats = append(n.seats, seat)
			}
			if n.shelter.Sitter(seat) == v {
				n.poured[v][side] = capacity + worth
				n.excess[seat] += capacity + worth
			}
		}
	}
	return n.client.Spend(len(n.near)/4 + 2*len(n.nodes))
}

// drain sweeps until the overflow is as low as it gets, and then returns true. It gives up once
// enough is known. Either way it offers the stuck nodes to the client.
func (n *network) drain(enough func() bool) (settled bool) {
	for {
		settled = !n.rank()
		if !n.client.Spend(3*len(n.nodeQueue)+len(n.seats)/2) || settled || enough() {
			n.client.Found(n.stuck, n.stuckWalls)
			return settled
		}
		n.push()
	}
}

// rank searches breadth first from the seats with room. It sums up the overflow and the stuck
// nodes, and reports whether any overflow has a way to some room.
func (n *network) rank() (movable bool) {
	near, poured, excess, nodeLevel, seatLevel := n.near, n.poured, n.excess, n.nodeLevel, n.seatLevel
	nodeQueue, seatQueue := n.nodeQueue[:0], n.seatQueue[:0]
	for _, v := range n.nodes {
		nodeLevel[v] = unreached
	}
	n.overflow = 0
	for _, seat := range n.seats {
		if excess[seat] < 0 {
			seatLevel[seat], seatQueue = 0, append(seatQueue, seat)
		} else {
			seatLevel[seat] = unreached
			n.overflow += excess[seat]
		}
	}
	for head := 0; head < len(seatQueue); head++ {
		seat := seatQueue[head]
		level := seatLevel[seat]
		movable = movable || excess[seat] > 0
		for _, v := range &near[seat] {
			if nodeLevel[v] != unreached {
				continue
			}
			nodeLevel[v], nodeQueue = level, append(nodeQueue, v)
			amounts := &poured[v]
			for side, other := range &near[v] {
				if amounts[side] > 0 && seatLevel[other] == unreached {
					seatLevel[other], seatQueue = level+1, append(seatQueue, other)
				}
			}
		}
	}
	n.nodeQueue, n.stuck = nodeQueue, n.stuck[:0]
	for _, v := range n.nodes {
		if nodeLevel[v] == unreached {
			n.stuck = append(n.stuck, v)
		}
	}
	n.stuckWalls = len(n.seats) - len(seatQueue) - len(n.stuck)
	return movable
}

// push has each node, farthest first, pour into a nearer seat what overflows from its farther ones.
func (n *network) push() {
	excess, seatLevel := n.excess, n.seatLevel
	for i := len(n.nodeQueue) - 1; i >= 0; i-- {
		v := n.nodeQueue[i]
		seats, poured, level := &n.near[v], &n.poured[v], n.nodeLevel[v]
		moved, emptiest, least := int64(0), 0, int64(math.MaxInt64)
		for side, seat := range seats {
			if over := excess[seat]; seatLevel[seat] == level {
				if over < least {
					emptiest, least = side, over
				}
			} else if over > 0 && poured[side] > 0 {
				amount := min(over, poured[side])
				poured[side] -= amount
				excess[seat] -= amount
				moved += amount
			}
		}
		poured[emptiest] += moved
		excess[seats[emptiest]] += moved
	}
}
