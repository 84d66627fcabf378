package closure

// Growing a closed shelter by one node.
//
// The node takes the seats around it, which settles the new cost. Then whatever is left without an
// escape joins at no cost. Such a pocket always touches a wall, if not always the shelter itself, so
// only the walls and their neighbours need testing.
//
// Cost: up to four searches for an escape, and up to five short ones for each wall.

import "gridyard/solver/lab/internal/model"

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
	for _, wall := range oldWalls {
		if !s.closeAt(wall) {
			return false
		}
	}
	// The other walls are among the seats just taken, and closing may take more.
	for i := oldSeats; i < len(s.taken); i++ {
		if !s.closeAt(s.taken[i].seat) {
			return false
		}
	}
	return true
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
// If the seat's node is still not safe after that, it is listed as a wall.
func (s *Shelter) closeAt(wall node) bool {
	s.work++
	if s.status[wall] == safe {
		return true
	}
	for _, v := range &s.near[wall] {
		if s.status[v] == safe || s.status[v] == exposed || s.knownToEscape(v) {
			continue
		}
		if last, trapped := s.findEscape(v); trapped == nil {
			s.rememberEscape(last)
		} else if !s.absorb(trapped) {
			return false
		}
	}
	if s.status[wall] != safe {
		s.walls = append(s.walls, wall)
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
