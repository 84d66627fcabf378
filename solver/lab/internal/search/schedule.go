package search

// The order of work: budgets 1, 2, ... k in turn, each to the end.
//
// Every budget solved gives doll.go a ceiling to prune the larger ones with, and leaves them its
// answer as the shelter to beat.
//
// Cost: the time for a budget grows geometrically, so the last few take most of it.

// schedule works until the ceiling of budget k is the best shelter's size, or it is stopped.
func (s *searcher) schedule() {
	if exposed := s.graph.Len() - 1 - len(s.seeds); exposed <= s.k {
		s.offer(s.seeds, exposed) // there are walls enough to box in every virus
		s.report()
	}
	for s.budget = 1; s.budget <= s.k; s.budget++ {
		if len(s.best[s.budget]) == len(s.seeds) {
			return
		}
		root := s.shelter.Mark()
		s.explore()
		s.shelter.Undo(root)
		if s.stopped {
			return
		}
		s.ceilings[s.budget] = len(s.best[s.budget])
	}
}
