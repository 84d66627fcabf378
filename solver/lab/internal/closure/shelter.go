// Package closure keeps one shelter as a search grows it, bans nodes from it and takes both back.
//
// The closure of a shelter is everything behind the cheapest cut that parts it from the viruses;
// among equally cheap cuts, the one nearest to them. Cost is submodular, so whatever contains a
// shelter can take in its closure without costing more. A largest shelter therefore contains the
// closure of each of its parts, and a search need only visit closed shelters: one step fills a whole
// room and moves its walls out to the doors.
//
// This file holds the state and its undo, matching.go finds the cheapest cut, and grow.go closes.
package closure

import "gridyard/solver/lab/internal/model"

type node = model.Node

// A status is what has been decided about a node.
type status uint8

const (
	undecided status = iota
	banned           // decided not to be safe
	exposed          // cannot be safe
	safe             // in the shelter
)

// A Shelter is a closed shelter, together with the nodes that are banned from it.
type Shelter struct {
	matching
	status []status
	cost   int

	// These are stacks, so that Undo only has to cut them short.
	members []node
	bans    []node
	walls   []node // the walls after each Grow so far; the last cost of them are current
}

// New returns the empty shelter of g, with nothing banned.
func New(g *model.Graph) *Shelter {
	s := &Shelter{
		matching: newMatching(g),
		status:   make([]status, g.Len()),
		members:  make([]node, 0, g.Len()),
		bans:     make([]node, 0, g.Len()),
	}
	for v, isExposed := range g.Exposed {
		if isExposed {
			s.status[v] = exposed
		}
	}
	return s
}

// Members returns the safe nodes, oldest first. The slice is good until one of them is undone.
func (s *Shelter) Members() []model.Node { return s.members }

// Walls returns the walls, oldest first. The slice is good until the last Grow so far is undone.
func (s *Shelter) Walls() []model.Node { return s.walls[len(s.walls)-s.cost:] }

// Size returns the number of safe nodes.
func (s *Shelter) Size() int { return len(s.members) }

// Cost returns the number of walls.
func (s *Shelter) Cost() int { return s.cost }

// Work returns the steps taken so far, each about one visit to a node. Undo does not lower it.
func (s *Shelter) Work() int64 { return s.work }

// Undecided reports whether v is outside the shelter and may still join it.
func (s *Shelter) Undecided(v model.Node) bool { return s.status[v] == undecided }

// Ban decides that the undecided node v is not safe. If it is a wall, it stays one.
func (s *Shelter) Ban(v model.Node) {
	s.status[v] = banned
	s.bans = append(s.bans, v)
}

// A Mark is a state that a Shelter can return to.
type Mark struct{ members, bans, walls, taken, cost int }

// Mark returns the present state.
func (s *Shelter) Mark() Mark {
	return Mark{len(s.members), len(s.bans), len(s.walls), len(s.taken), s.cost}
}

// Undo takes back every Grow and Ban since m, in time proportional to what they changed.
func (s *Shelter) Undo(m Mark) {
	for _, v := range s.members[m.members:] {
		s.status[v] = undecided
	}
	for _, v := range s.bans[m.bans:] {
		s.status[v] = undecided
	}
	s.giveBack(m.taken)
	s.members, s.bans, s.walls, s.cost = s.members[:m.members], s.bans[:m.bans], s.walls[:m.walls], m.cost
}

// Touches reports whether v is a member or a wall. It is true for None.
func (s *Shelter) Touches(v model.Node) bool { return s.sitter[v] == sheltered }

// Sitter returns the node that the matching has put in a seat, or a negative number if there is none.
func (s *Shelter) Sitter(seat model.Node) model.Node { return s.sitter[seat] }
