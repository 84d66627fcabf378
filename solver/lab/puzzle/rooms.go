package puzzle

import (
	"math/rand/v2"

	"gridyard/solver/lab/internal/bitboard"
)

// A span is the rows or the columns of a room, from start up to but not including end.
type span struct{ start, end int }

func (s span) length() int { return s.end - s.start }

const narrowestRoom = 2

type architect struct {
	random *rand.Rand
	open   cellSet
	rooms  []cellSet
}

// drawFloor lays out rooms joined by doors, with a few pillars, and each virus in a room of its own.
func drawFloor(r recipe, random *rand.Rand) floor {
	a := architect{random: random}
	a.divide(span{0, r.side}, span{0, r.side})
	for range r.pillars {
		a.open &^= a.pick(a.open)
	}
	var viruses cellSet
	for _, room := range random.Perm(len(a.rooms))[:min(r.viruses, len(a.rooms))] {
		viruses |= a.pick(a.rooms[room] & a.open)
	}
	return floor{a.open &^ viruses, viruses}
}

// divide runs a wall across the longer way of an area, until only rooms are left.
func (a *architect) divide(rows, cols span) {
	switch {
	case max(rows.length(), cols.length()) <= 2*narrowestRoom:
		a.rooms = append(a.rooms, area(rows, cols))
		a.open |= area(rows, cols)
	case rows.length()+a.random.IntN(2) > cols.length() && rows.length() > 2*narrowestRoom:
		above, wall, below := a.split(rows)
		a.divide(above, cols)
		a.divide(below, cols)
		a.addDoors(area(wall, cols))
	default:
		left, wall, right := a.split(cols)
		a.divide(rows, left)
		a.divide(rows, right)
		a.addDoors(area(rows, wall))
	}
}

func (a *architect) split(s span) (before, wall, after span) {
	at := s.start + narrowestRoom + a.random.IntN(s.length()-2*narrowestRoom)
	return span{s.start, at}, span{at, at + 1}, span{at + 1, s.end}
}

// addDoors opens about two cells in five of a wall. Doors that fall side by side make a wide one.
func (a *architect) addDoors(wall cellSet) {
	sites := wall & between(a.open) // elsewhere a door would open onto a wall
	for range min(sites.Count(), max(1, (2*wall.Count()+a.random.IntN(5))/5)) {
		a.open |= a.pick(sites &^ a.open)
	}
}

// pick returns one cell of s, which must have one.
func (a *architect) pick(s cellSet) cellSet {
	for range a.random.IntN(s.Count()) {
		s &^= s.First()
	}
	return s.First()
}

func area(rows, cols span) (cells cellSet) {
	for row := rows.start; row < rows.end; row++ {
		for col := cols.start; col < cols.end; col++ {
			cells |= bitboard.At(row, col)
		}
	}
	return cells
}
