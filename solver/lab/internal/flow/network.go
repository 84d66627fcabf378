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
	unreached = math.MaxInt
	absent    = -1 // a node that is decided, or a seat that is taken
)

// The loops over a neighbourhood are written out and free of jumps; see model/table.go.
type network struct {
	near    model.Table[model.Neighbourhood]
	size    int // of the graph
	shelter *closure.Shelter
	client  Client

	worth    int64
	poured   model.Table[[5]int64] // by node, into each seat of its neighbourhood
	excess   model.Table[int64]    // by seat: what it gets less what it holds
	overflow int64                 // the sum of the positive excesses

	nodes, seats         model.List[model.Node] // those that take part
	nodeLevel, seatLevel model.Table[int]
	nodeQueue, seatQueue model.List[model.Node]

	stuck      model.List[model.Node]
	stuckWalls int // the new walls that the stuck nodes need
}

// load starts a flow in which each node pours everything into the seat that it sits in.
// It returns false if the client has lost interest.
func (n *network) load(worth int64) bool {
	n.worth, n.nodes.Len, n.seats.Len, n.stuck.Len = worth, 0, 0, 0
	for v := range model.Node(n.size) {
		n.nodeLevel[v.At()], n.seatLevel[v.At()], n.excess[v.At()] = absent, absent, -capacity
		n.nodes.AddIf(n.shelter.Undecided(v), v)
	}
	for _, v := range n.nodes.All() {
		own, near, poured := n.shelter.Seat(v), &n.near[v.At()], &n.poured[v.At()]
		pour := func(side int) {
			n.seatLevel[near[side].At()] = unreached
			poured[side] = (capacity + worth) * int64(model.Count(near[side] == own))
		}
		pour(0)
		pour(1)
		pour(2)
		pour(3)
		pour(4)
		n.excess[own.At()] = worth
	}
	for seat := range model.Node(n.size) {
		if n.shelter.Touches(seat) {
			n.seatLevel[seat.At()] = absent
		}
		n.seats.AddIf(n.seatLevel[seat.At()] != absent, seat)
	}
	return n.client.Spend(n.size/4 + 2*n.nodes.Len)
}

// drain sweeps until the overflow is as low as it gets, and then returns true. It gives up once
// enough is known. Either way it offers the stuck nodes to the client.
func (n *network) drain(enough func() bool) (settled bool) {
	for {
		settled = !n.rank()
		if !n.client.Spend(3*n.nodeQueue.Len+n.seats.Len/2) || settled || enough() {
			n.client.Found(n.stuck.All(), n.stuckWalls)
			return settled
		}
		n.push()
	}
}

// rank searches breadth first from the seats with room. It sums up the overflow and the stuck
// nodes, and reports whether any overflow has a way to some room.
func (n *network) rank() (movable bool) {
	n.nodeQueue.Len, n.seatQueue.Len, n.stuck.Len, n.overflow = 0, 0, 0, 0
	for _, v := range n.nodes.All() {
		n.nodeLevel[v.At()] = unreached
	}
	for _, seat := range n.seats.All() {
		excess := n.excess[seat.At()]
		n.seatLevel[seat.At()] = unreached * model.Count(excess >= 0)
		n.seatQueue.AddIf(excess < 0, seat)
		n.overflow += max(excess, 0)
	}
	most := int64(0)
	for level, seatHead, nodeHead := 0, 0, 0; seatHead < n.seatQueue.Len; level++ {
		reachNode := func(v model.Node) {
			old := n.nodeLevel[v.At()]
			n.nodeLevel[v.At()] = min(old, level)
			n.nodeQueue.AddIf(old == unreached, v)
		}
		for ; seatHead < n.seatQueue.Len; seatHead++ {
			seat := n.seatQueue.At(seatHead)
			most = max(most, n.excess[seat.At()])
			near := &n.near[seat.At()]
			reachNode(near[0])
			reachNode(near[1])
			reachNode(near[2])
			reachNode(near[3])
			reachNode(near[4])
		}
		reachSeat := func(seat model.Node, poured int64) {
			if poured > 0 && n.seatLevel[seat.At()] == unreached {
				n.seatLevel[seat.At()] = level + 1
				n.seatQueue.Add(seat)
			}
		}
		for ; nodeHead < n.nodeQueue.Len; nodeHead++ {
			v := n.nodeQueue.At(nodeHead)
			near, poured := &n.near[v.At()], &n.poured[v.At()]
			reachSeat(near[0], poured[0])
			reachSeat(near[1], poured[1])
			reachSeat(near[2], poured[2])
			reachSeat(near[3], poured[3])
			reachSeat(near[4], poured[4])
		}
	}
	for _, v := range n.nodes.All() {
		n.stuck.AddIf(n.nodeLevel[v.At()] == unreached, v)
	}
	n.stuckWalls = n.seats.Len - n.seatQueue.Len - n.stuck.Len
	return most > 0
}

// push has each node, farthest first, pour into a nearer seat what overflows from its farther ones.
func (n *network) push() {
	for i := n.nodeQueue.Len - 1; i >= 0; i-- {
		v := n.nodeQueue.At(i)
		seats, poured, level := &n.near[v.At()], &n.poured[v.At()], n.nodeLevel[v.At()]
		moved := int64(0)
		draw := func(side int) {
			seat := seats[side].At()
			amount := max(0, min(n.excess[seat], poured[side])) * int64(model.Count(n.seatLevel[seat] != level))
			poured[side] -= amount
			n.excess[seat] -= amount
			moved += amount
		}
		draw(0)
		draw(1)
		draw(2)
		draw(3)
		draw(4)
		if moved == 0 {
			continue
		}
		emptiest, least := 0, int64(math.MaxInt64)
		for side, seat := range seats {
			if over := n.excess[seat.At()]; n.seatLevel[seat.At()] == level && over < least {
				emptiest, least = side, over
			}
		}
		poured[emptiest] += moved
		n.excess[seats[emptiest].At()] += moved
	}
}
