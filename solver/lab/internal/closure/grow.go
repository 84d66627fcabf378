package closure

// Growing a closed shelter by one node.
//
// The node takes the seats around it, which settles the new cost. Then whatever is left without an
// escape joins at no cost. A node that has lost its escape can still push its way to where the old
// one was cut, so it leads to a trapped node beside a seat just taken. Only those need testing,
// however long the rest of the wall is.
//
// Cost: up to four searches for an escape, and up to five short ones for each seat taken.

import "gridyard/solver/lab/internal/model"

// longSearch is the number of steps from which a vacancy is far enough away to be worth fetching.
const longSearch = 8

// Grow adds the undecided node v and closes the shelter, which always raises its cost.
//
// It fails if the cost passes budget, or if the closure holds a banned node. Either way no largest
// shelter within the budget contains v and keeps the decisions so far. After a failure the only
// valid call is Undo.
func (s *Shelter) Grow(v model.Node, budget int) bool {
	oldWalls, oldSeats := s.Walls(), len(s.taken)
	s.forgetEscapes()
	if !s.admit(v, budget) {
		return false
	}
	if s.cornersBan(s.taken[oldSeats:]) {
		return false
	}
	for i := oldSeats; i < len(s.taken); i++ { // closing may take more
		if !s.closeAt(s.taken[i].seat) {
			return false
		}
	}
	for _, wall := range oldWalls {
		s.listWall(wall)
	}
	for _, taken := range s.taken[oldSeats:] {
		s.listWall(taken.seat)
	}
	return true
}

// cornersBan reports whether a banned node beside these seats is trapped on its own. Many a Grow
// fails that way, and it shows without a search.
func (s *Shelter) cornersBan(seats []move) bool {
	for _, taken := range seats {
		for _, v := range &s.near[taken.seat] {
			if s.status[v] == banned && s.cornered(v) {
				return true
			}
		}
	}
	return false
}

// listWall lists the node of a taken seat as a wall, unless it is safe.
func (s *Shelter) listWall(v node) {
	if s.status[v] != safe {
		s.walls = append(s.walls, v)
	}
}

// admit makes v safe and takes the seats of its neighbourhood.
func (s *Shelter) admit(v node, budget int) bool {
	s.join(v)
	// Its own seat comes free of charge, and goes first so that no chain runs through v.
	for _, seat := range &s.near[v] {
		if s.sitter[seat] == v {
			s.take(seat, v)
		}
	}
	for _, seat := range &s.near[v] {
		if s.sitter[seat] != sheltered && (!s.evict(seat) || s.cost > budget) {
			return false
		}
	}
	return true
}

// evict takes a seat. That costs a wall, unless its sitter is trapped and joins the shelter.
func (s *Shelter) evict(seat node) bool {
	if sitter := s.sitter[seat]; sitter != vacant {
		s.sitter[seat] = sheltered // out of the chain's reach
		last, trapped := s.findEscape(sitter)
		if trapped != nil {
			s.take(seat, sitter)
			return s.absorb(trapped)
		}
		s.shift(last)
	}
	s.take(seat, vacant)
	s.cost++
	return true
}

// closeAt absorbs whatever is trapped in the neighbourhood of a seat that the shelter has taken.
func (s *Shelter) closeAt(seat node) bool {
	s.work++
	for _, v := range &s.near[seat] {
		if s.status[v] == safe || s.status[v] == exposed || s.knownToEscape(v) {
			continue
		}
		start := s.work
		if last, trapped := s.findEscape(v); trapped == nil {
			s.rememberEscape(last)
			if s.sitter[last.seat] == vacant && s.work-start >= longSearch {
				s.fetchVacancy(v, last)
			}
		} else if !s.absorb(trapped) {
			return false
		}
	}
	return true
}

// absorb makes trapped nodes safe, unless one is banned. They bring as many seats as they need.
func (s *Shelter) absorb(trapped []node) bool {
	for _, v := range trapped {
		if s.status[v] == banned {
			return false
		}
	}
	for _, v := range trapped {
		s.join(v)
		for _, seat := range &s.near[v] {
			if sitter := s.sitter[seat]; sitter != sheltered {
				s.take(seat, sitter)
			}
		}
	}
	return true
}

func (s *Shelter) join(v node) {
	s.status[v] = safe
	s.members = append(s.members, v)
}
