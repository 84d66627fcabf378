// Package search finds the largest shelter within a budget of walls, by branch and bound over
// closed shelters.
//
// This file holds the state and the reports, schedule.go chooses what to work on, branch.go walks
// the tree, and doll.go prunes it.
package search

import (
	"iter"
	"slices"

	"gridyard/solver/lab/internal/closure"
	"gridyard/solver/lab/internal/model"
)

// workPerReport is the number of steps between two reports: about a millisecond at most in WebAssembly.
const workPerReport = 10_000

// Progress is what a search knows so far.
type Progress struct {
	Best     [][]model.Node // by budget: the largest shelter found
	Ceilings []int          // by budget: no shelter is larger
}

// Options is how a search is run.
type Options struct{}

// Run searches for the largest shelter that costs at most k. It reports before it starts, after
// each fixed amount of work, and at the end, when Ceiling is the size of Shelter.
func Run(g *model.Graph, k int, _ Options) iter.Seq[Progress] {
	return func(yield func(Progress) bool) {
		s := newSearcher(g, k, yield)
		s.report()
		s.schedule()
		s.report()
	}
}

type searcher struct {
	graph   *model.Graph
	shelter *closure.Shelter
	k       int

	best     [][]model.Node // the largest shelter found
	ceilings []int          // by budget, 0 to k: no shelter within it is larger

	budget int          // of the tree being walked, at most k
	seeds  []model.Node // the savable nodes, in the order in which they start parts
	parts  []part       // where each part of the shelter begins, oldest first

	yield      func(Progress) bool
	ownWork    int64 // steps that the shelter does not count
	nextReport int64
	stopped    bool // the caller wants no more reports; every loop must end
}

func newSearcher(g *model.Graph, k int, yield func(Progress) bool) *searcher {
	s := &searcher{
		graph:    g,
		shelter:  closure.New(g),
		k:        k,
		best:     make([][]model.Node, k+1),
		ceilings: make([]int, k+1),
		seeds:    g.Savable(),
		yield:    yield,
	}
	for budget := 1; budget <= k; budget++ {
		s.ceilings[budget] = len(s.seeds)
	}
	return s
}

// offer keeps a copy of a shelter that costs at most the budget, if it is the largest so far.
func (s *searcher) offer(shelter []model.Node, cost int) {
	if len(shelter) > len(s.best[cost]) {
		shelter = slices.Clone(shelter)
		for ; cost <= s.k && len(shelter) > len(s.best[cost]); cost++ {
			s.best[cost] = shelter
		}
	}
}

// work returns the steps taken so far. It serves as the clock, so that every run is the same.
func (s *searcher) work() int64 { return s.shelter.Work() + s.ownWork }

func (s *searcher) reportIfDue() {
	if s.work() >= s.nextReport {
		s.report()
	}
}

func (s *searcher) report() {
	s.nextReport = s.work() + workPerReport
	if !s.stopped {
		s.stopped = !s.yield(Progress{s.best, s.ceilings})
	}
}
