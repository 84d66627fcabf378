package search

// Branching. There is one kind of decision: a node is safe, or it is banned.
//
// A shelter is built part by part. The newest part grows through its walls until all of them are
// banned. That finishes it, and the next part starts from a seed elsewhere. Parts may share walls.
// Each node is banned once its branch is done, so no shelter is visited twice.
//
// Cost: exponential in the budget. Every step down costs a wall, so the tree is no deeper than the
// budget, however large the board.

import "gridyard/solver/lab/internal/model"

// explore visits the closed shelters that contain the present one. The caller undoes its bans.
func (s *searcher) explore() {
	s.growPart()
	s.startPart()
}

// growPart branches on each wall that could be safe instead, and leaves them all banned.
func (s *searcher) growPart() {
	for _, wall := range s.shelter.Walls() {
		if !s.stopped && s.shelter.Undecided(wall) {
			s.branch(wall)
		}
	}
}

// startPart branches on seeds for a new part, until none is left or none can beat the best.
//
// Seeds come in the graph's winding order, each next to the last, so the matching finds its
// vacancies close by. In a shuffled order every seed would fetch them from across the board.
func (s *searcher) startPart() {
	s.parts = append(s.parts, part{firstMember: s.shelter.Size(), firstWall: s.shelter.Cost()})
	for seeds := s.skipDecided(s.seeds); len(seeds) > 0 && !s.stopped; seeds = s.skipDecided(seeds) {
		hopeless, seed := s.dollBound()
		if hopeless {
			break
		}
		if seed == model.None {
			seed = seeds[0]
		}
		s.branch(seed)
	}
	s.parts = s.parts[:len(s.parts)-1]
}

// skipDecided returns seeds from the first undecided one on.
func (s *searcher) skipDecided(seeds []model.Node) []model.Node {
	for len(seeds) > 0 && !s.shelter.Undecided(seeds[0]) {
		seeds = seeds[1:]
		s.ownWork++
	}
	return seeds
}

// branch visits the shelters in which v is safe, and then bans v.
func (s *searcher) branch(v model.Node) {
	before := s.shelter.Mark()
	if s.shelter.Grow(v, s.budget) {
		s.offer(s.shelter.Members(), s.shelter.Cost())
		if s.shelter.Cost() < s.budget {
			s.explore()
		}
	}
	s.shelter.Undo(before)
	s.shelter.Ban(v)
	s.reportIfDue()
}
