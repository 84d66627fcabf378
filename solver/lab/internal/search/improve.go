package search

// The local search: ruin and recreate, over the best shelter of every budget.
//
// A round takes one of them and cuts a ball out of it. It adds another of them, or a ball somewhere
// else, and then grows greedily. Every closed shelter on the way is offered to the records, so the
// budgets feed each other. It proves nothing, but gives the trees a high mark to beat, and the
// user good walls while a long proof runs.
//
// Cost: O(nodes) and up to O(k²) Grows for a round. Its random numbers are the same on every run.

import (
	"math/rand/v2"

	"gridyard/solver/lab/internal/model"
)

const (
	freshStartOneIn = 4 // so many rounds to one that starts from nothing
	cutScales       = 4 // a cut takes up to all of the shelter, or half, ... or 1/8
	ballScales      = 6 // a new ball holds up to all of the nodes, or half, ... or 1/32
)

type improver struct {
	worker
	random *rand.Rand
	inBall []bool
	ball   []model.Node
}

func newImprover(r *records, options Options, pause func() bool) *improver {
	return &improver{
		worker: newWorker(r, options, pause),
		random: rand.New(rand.NewPCG(1, 0)),
		inBall: make([]bool, r.graph.Len()),
	}
}

// improve runs until it is stopped.
func (m *improver) improve() {
	for empty := m.shelter.Mark(); m.Spend(1); m.shelter.Undo(empty) {
		if parent := m.anyBest(); len(parent) > 0 && m.random.IntN(freshStartOneIn) > 0 {
			m.drawBall(parent, 1+len(parent)>>m.random.IntN(cutScales))
			m.add(parent, func(v model.Node) bool { return !m.inBall[v] })
		}
		all := func(model.Node) bool { return true }
		switch m.random.IntN(3) {
		case 0:
			m.add(m.anyBest(), all)
		case 1:
			m.drawBall(m.savable, 1+len(m.savable)>>m.random.IntN(ballScales))
			m.add(m.ball, all)
		}
		m.growGreedily()
	}
}

func (m *improver) anyBest() []model.Node { return m.best[m.random.IntN(len(m.best))] }

// drawBall picks one of the centres, and up to about maxSize nodes around it, nearest first.
func (m *improver) drawBall(centres []model.Node, maxSize int) {
	for _, v := range m.ball {
		m.inBall[v] = false
	}
	centre, size := centres[m.random.IntN(len(centres))], 1+m.random.IntN(maxSize)
	m.ball, m.inBall[centre] = append(m.ball[:0], centre), true
	for head := 0; head < len(m.ball) && len(m.ball) < size; head++ {
		for _, v := range &m.graph.Near[m.ball[head]] {
			if v != model.None && !m.inBall[v] {
				m.ball, m.inBall[v] = append(m.ball, v), true
			}
		}
	}
	m.Spend(len(m.ball))
}

// add takes the wanted nodes into the shelter in order, until one does not fit.
func (m *improver) add(nodes []model.Node, wanted func(model.Node) bool) {
	for _, v := range nodes {
		if m.shelter.Undecided(v) && wanted(v) && !m.grow(v) {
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
// the shelter is under half the size of the best one for its cost.
func (m *improver) growGreedily() {
	for {
		before, size, cost := m.shelter.Mark(), m.shelter.Size(), m.shelter.Cost()
		pick, pickGain, pickWalls := model.None, 0, 1
		for _, wall := range m.shelter.Walls() {
			if m.shelter.Undecided(wall) && m.grow(wall) {
				if gain, walls := m.shelter.Size()-size, m.shelter.Cost()-cost; gain*pickWalls > pickGain*walls {
					pick, pickGain, pickWalls = wall, gain, walls
				}
				m.shelter.Undo(before)
			}
		}
		if pick == model.None || !m.grow(pick) || 2*m.shelter.Size() < len(m.best[m.shelter.Cost()]) {
			return
		}
	}
}
