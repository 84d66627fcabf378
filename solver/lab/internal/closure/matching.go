package closure

// The cheapest cut as a matching.
//
// Think of each node as having one seat. A shelter takes the seats of its members and of its walls,
// so its cost is the seats it takes minus its members. Every other node that is not exposed sits in
// one seat of its neighbourhood, at first its own; the seats of exposed nodes start vacant.
//
// When the shelter takes a node's seat, that node looks for an escape: a chain of nodes that each
// move one seat along, ending at a vacancy. A chain uses up a vacancy, and stands for one more route
// from the viruses, which needs one more wall. If there is no chain, the nodes reached are trapped:
// they fill all the seats near them, so they can join the shelter at no cost.
//
// Cost: one breadth-first search for each escape. It is O(nodes) at worst and usually a few steps,
// because undoing leaves the chains as they are, and so the vacancies gather near the shelter.

import "gridyard/solver/lab/internal/model"

// What a seat holds if no node sits in it.
const (
	vacant    node = -1
	sheltered node = -2
)

// A move puts a node in a seat.
type move struct{ who, seat node }

// A trace is what the searches for an escape have found out about a node.
type trace struct {
	reachedIn int64 // the last search that reached it
	escapesIn int64 // the last era in which it was shown to have an escape
	pushedBy  move  // how that search reached it: the move into its seat
}

type matching struct {
	near   []model.Neighbourhood
	sitter []node // by seat: a node, vacant or sheltered
	taken  []move // the shelter's seats, oldest first, each with who gets it back

	traces      []trace
	search, era int64  // counters that outdate all traces without clearing them
	queue       []node // room for every node
	work        int64
}

func newMatching(g *model.Graph) matching {
	m := matching{
		near:   g.Near,
		sitter: make([]node, g.Len()),
		taken:  make([]move, 0, g.Len()),
		traces: make([]trace, g.Len()),
		queue:  make([]node, g.Len()),
	}
	for seat, isExposed := range g.Exposed {
		m.sitter[seat] = node(seat)
		if isExposed {
			m.sitter[seat] = vacant
		}
	}
	m.sitter[model.None] = sheltered // so that nothing ever sits in it or takes it
	return m
}

// take hands a seat to the shelter, and notes who is to get it back.
func (m *matching) take(seat, heir node) {
	m.sitter[seat] = sheltered
	m.taken = append(m.taken, move{heir, seat})
}

// giveBack returns all but the first keep seats that the shelter took.
func (m *matching) giveBack(keep int) {
	for _, back := range m.taken[keep:] {
		m.sitter[back.seat] = back.who
	}
	m.taken = m.taken[:keep]
}

// findEscape looks for a chain of moves from start to a vacancy, or to a node known to have one.
// It returns the chain's last move, or else the trapped nodes, which are good until the next call.
func (m *matching) findEscape(start node) (last move, trapped []node) {
	m.search++
	near, sitter, traces, queue := m.near, m.sitter, m.traces, m.queue
	search, era := m.search, m.era
	traces[start].reachedIn, traces[start].pushedBy = search, move{}
	queue[0] = start
	reached := 1
	for head := 0; head < reached; head++ {
		who := queue[head]
		for _, seat := range &near[who] {
			other := sitter[seat]
			if other == sheltered {
				continue
			}
			if other == vacant || traces[other].escapesIn == era {
				m.work += int64(head + 1)
				return move{who, seat}, nil
			}
			if t := &traces[other]; t.reachedIn != search {
				t.reachedIn, t.pushedBy = search, move{who, seat}
				queue[reached] = other
				reached++
			}
		}
	}
	m.work += int64(reached)
	return move{}, queue[:reached]
}

// shift makes the moves of the chain that ends with last, which must lead to a vacancy.
func (m *matching) shift(last move) {
	for step := last; step.who != model.None; step = m.traces[step.who].pushedBy {
		m.sitter[step.seat] = step.who
	}
}

// rememberEscape notes that each node of the chain that ends with last has an escape, so that later
// searches can stop at it.
func (m *matching) rememberEscape(last move) {
	for step := last; step.who != model.None; step = m.traces[step.who].pushedBy {
		m.traces[step.who].escapesIn = m.era
	}
}

func (m *matching) knownToEscape(v node) bool { return m.traces[v].escapesIn == m.era }

// forgetEscapes must come before any change that can use up a vacancy or block a chain.
func (m *matching) forgetEscapes() { m.era++ }

// fetchVacancy makes the moves of a chain from start to a vacancy, which leaves start's seat vacant.
// Who has an escape does not change, but the next searches find one close by.
func (m *matching) fetchVacancy(start node, last move) {
	for _, seat := range &m.near[start] {
		if m.sitter[seat] == start {
			m.sitter[seat] = vacant
		}
	}
	m.shift(last)
}

// cornered reports whether v has no seat to move to.
func (m *matching) cornered(v node) bool {
	for _, seat := range &m.near[v] {
		if other := m.sitter[seat]; other != sheltered && other != v {
			return false
		}
	}
	return true
}
