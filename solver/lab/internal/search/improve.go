package search

// The local search: ruin and recreate, over the best shelter of every budget.
//
// It starts by sweeping the board in every way, since on open ground the best walls are often one
// long front, which greedy growth does not find. Then each round takes a best shelter and cuts a piece
// off it. It adds another of them, a ball somewhere else or a sweep, and then grows greedily. Every
// closed shelter on the way is offered to the records, so the budgets feed each other. It proves
// nothing, but gives the trees a high mark to beat, and the user good walls while a long proof runs.
//
// Cost: O(nodes) and up to O(k²) Grows for a round. Its random numbers are the same on every run.

import (
	"iter"
	"math/rand/v2"
	"slices"

	"gridyard/solver/lab/internal/model"
)

const (
	freshStartOneIn = 6  // so many rounds to one that starts from nothing
	cutScales       = 4  // a ball cuts out up to all of the shelter, or half, ... or 1/8
	ballScales      = 6  // a new ball holds up to all of the nodes, or half, ... or 1/32
	promising       = 80 // the percentage of the best size for its cost, below which greedy growth gives up
)

type improver struct {
	worker
	random *rand.Rand
	marked []bool
	ball   []model.Node

	round   int   // of greedy growth
	triedIn []int // by node: the last round in which a trial took it in
}

func newImprover(r *records, options Options, pause func() bool) *improver {
	return &improver{
		worker:  newWorker(r, options, pause),
		random:  rand.New(rand.NewPCG(1, 0)),
		marked:  make([]bool, r.graph.Len()),
		triedIn: make([]int, r.graph.Len()),
	}
}

// improve runs until it is stopped.
func (m *improver) improve() {
	defer m.shelter.Release()
	empty := m.shelter.Mark()
	for way := range model.Sweeps {
		m.add(m.graph.Sweep(way))
		m.shelter.Undo(empty)
	}
	for ; m.Spend(1); m.shelter.Undo(empty) {
		if parent := m.anyBest(); len(parent) > 0 && m.random.IntN(freshStartOneIn) > 0 {
			m.add(m.partOf(parent))
		}
		switch m.random.IntN(3) {
		case 0:
			m.add(slices.Values(m.anyBest()))
		case 1:
			m.add(slices.Values(m.drawBall(m.savable, ballScales)))
		case 2:
			m.add(m.anySweep())
		}
		m.growGreedily()
	}
}

// anyBest picks the best shelter of some budget, more often a high one.
func (m *improver) anyBest() []model.Node {
	return m.best[max(m.random.IntN(len(m.best)), m.random.IntN(len(m.best)))]
}

func (m *improver) anySweep() iter.Seq[model.Node] { return m.graph.Sweep(m.random.IntN(model.Sweeps)) }

// partOf yields what is left of a shelter after a random cut: outside a ball, or behind a front.
func (m *improver) partOf(shelter []model.Node) iter.Seq[model.Node] {
	if m.random.IntN(2) == 0 {
		m.drawBall(shelter, cutScales)
		return m.pick(slices.Values(shelter), false, len(shelter))
	}
	clear(m.marked)
	for _, v := range shelter {
		m.marked[v] = true
	}
	m.Spend(len(m.marked) / 4)
	return m.pick(m.anySweep(), true, 1+m.random.IntN(len(shelter)))
}

// pick yields up to so many of the nodes: those that are marked, or those that are not.
func (m *improver) pick(nodes iter.Seq[model.Node], marked bool, most int) iter.Seq[model.Node] {
	return func(yield func(model.Node) bool) {
		for v := range nodes {
			if m.marked[v] == marked {
				if most--; !yield(v) || most == 0 {
					return
				}
			}
		}
	}
}

// drawBall marks and returns one of the centres and some nodes around it, nearest first.
func (m *improver) drawBall(centres []model.Node, scales int) []model.Node {
	centre, size := centres[m.random.IntN(len(centres))], 1+m.random.IntN(1+len(centres)>>m.random.IntN(scales))
	clear(m.marked)
	m.ball, m.marked[centre] = append(m.ball[:0], centre), true
	for head := 0; head < len(m.ball) && len(m.ball) < size; head++ {
		for _, v := range &m.graph.Near[m.ball[head]] {
			if v != model.None && !m.marked[v] {
				m.ball, m.marked[v] = append(m.ball, v), true
			}
		}
	}
	m.Spend(len(m.ball))
	return m.ball
}

// add takes nodes into the shelter in order, until one does not fit.
func (m *improver) add(nodes iter.Seq[model.Node]) {
	for v := range nodes {
		if m.shelter.Undecided(v) && !m.grow(v) {
			return
		}
	}
}

// grow takes v into the shelter and offers the result. If v does not fit, nothing changes.
func (m *improver) grow(v model.Node) bool {
	before := m.shelter.Mark()
	m.grown++
	if !m.Spend(stepsPerGrow) || !m.shelter.Grow(v, len(m.best)-1) {
		m.shelter.Undo(before)
		return false
	}
	m.offer(m.shelter.Cost(), m.shelter.Members(), nil)
	return true
}

// growGreedily keeps taking in the wall that gains most nodes for each new wall, until none fits or
// the shelter falls well behind the best one for its cost.
func (m *improver) growGreedily() {
	for {
		before, size, cost := m.shelter.Mark(), m.shelter.Size(), m.shelter.Cost()
		pick, pickGain, pickWalls := model.None, 0, 1
		m.round++
		for _, wall := range m.shelter.Walls() {
			if m.shelter.Undecided(wall) && m.triedIn[wall] != m.round && m.grow(wall) {
				if gain, walls := m.shelter.Size()-size, m.shelter.Cost()-cost; gain*pickWalls > pickGain*walls {
					pick, pickGain, pickWalls = wall, gain, walls
				}
				// The walls that came along would mostly lead to the same closure.
				for _, v := range m.shelter.Members()[size:] {
					m.triedIn[v] = m.round
				}
				m.shelter.Undo(before)
			}
		}
		if pick == model.None || !m.grow(pick) || 100*m.shelter.Size() < promising*len(m.best[m.shelter.Cost()]) {
			return
		}
	}
}
