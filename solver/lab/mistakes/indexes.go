package mistakes

import (
	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/lab/internal/bitboard"
)

// Where a program takes one cell for another. Code says which.
const (
	SlipsForViruses check.Fact = "slipsForViruses"
	SlipsInQueue    check.Fact = "slipsInQueue"
	SlipsForWalls   check.Fact = "slipsForWalls"
	SlipsInCopy     check.Fact = "slipsInCopy"
	SlipsInCount    check.Fact = "slipsInCount"
)

// A slip is the cell that is used in place of [r][c].
type slip struct {
	code string
	cell func(r, c int) (row, col int)
}

var slips = []slip{
	{"[r][r]", func(r, c int) (int, int) { return r, r }},
	{"[c][c]", func(r, c int) (int, int) { return c, c }},
	{"[c][r]", func(r, c int) (int, int) { return c, r }},
	{"[r - 1][c]", func(r, c int) (int, int) { return r - 1, c }},
	{"[r + 1][c]", func(r, c int) (int, int) { return r + 1, c }},
	{"[r][c - 1]", func(r, c int) (int, int) { return r, c - 1 }},
	{"[r][c + 1]", func(r, c int) (int, int) { return r, c + 1 }},
}

func (s slip) of(f floor, cell set) set {
	at := cellOf(cell)
	if at.Row, at.Col = s.cell(at.Row, at.Col); (grid.Grid{Rows: f.rows, Cols: f.cols}).Contains(at) {
		return bitboard.At(at.Row, at.Col)
	}
	return 0
}

// reading returns the cells that seem to be among these, when the slip is in a test.
func (s slip) reading(f floor, cells set) (seeming set) {
	for cell := range f.whole().Each() {
		if s.of(f, cell)&cells != 0 {
			seeming |= cell
		}
	}
	return seeming
}

// writing returns the cells that are changed in place of these, when the slip is in an assignment.
func (s slip) writing(f floor, cells set) (changed set) {
	for cell := range cells.Each() {
		changed |= s.of(f, cell)
	}
	return changed
}

// neighbours returns the cells beside the slipped ones, which may themselves lie off the board.
func (s slip) neighbours(cells set) (beside set) {
	for cell := range cells.Each() {
		at := cellOf(cell)
		at.Row, at.Col = s.cell(at.Row, at.Col)
		for _, side := range sides {
			if next := plus(at, side); (grid.Grid{Rows: maxSide, Cols: maxSide}).Contains(next) {
				beside |= bitboard.At(next.Row, next.Col)
			}
		}
	}
	return beside
}

// inTheList searches with a slipped list of the empty cells, which serves both the walls and the spread.
func (s slip) inTheList(now *solving) {
	var list []set
	for cell := range now.empty.Each() {
		list = append(list, s.of(now.floor, cell))
	}
	open := now.open & s.writing(now.floor, now.empty)
	for walls := range threeOf(list) {
		infected := now.byRounds(open&^walls, now.sources&^walls)
		now.offer(attempt{walls, infected, now.counted &^ walls &^ infected})
	}
}

func indexSlips() (all []fault) {
	for _, s := range slips {
		add := func(kind check.FindingKind, fact check.Fact, spoil func(*program)) {
			all = append(all, fault{check.Finding{Kind: kind, Fact: fact, Code: s.code}, spoil})
		}
		for _, slipped := range []func(floor, set) set{s.reading, s.writing} {
			for _, marksItsStart := range []bool{false, true} {
				add(Spread, SlipsForViruses, func(p *program) {
					p.spread = func(now *solving, open, sources set) set {
						sources = slipped(now.floor, sources)
						if marksItsStart {
							return now.byRounds(open, sources) | sources&now.empty
						}
						return now.byRounds(open, sources)
					}
				})
			}
			for _, subtracts := range []bool{false, true} {
				add(Walls, SlipsForWalls, func(p *program) {
					p.sites = func(f floor) set { return slipped(f, f.empty) }
					if subtracts {
						p.tally = fromTheList
					}
				})
			}
		}
		add(Walls, SlipsForWalls, func(p *program) {
			p.spread = func(now *solving, open, sources set) set {
				return now.byRounds(now.open&^s.writing(now.floor, now.open&^open), sources)
			}
			p.tally = fromTheList
		})
		add(Walls, SlipsForWalls, func(p *program) { p.search, p.tally = s.inTheList, fromTheList })
		add(Spread, SlipsForViruses, func(p *program) {
			p.spread = func(now *solving, open, sources set) set {
				first := s.neighbours(sources) & open
				return first | now.byRounds(open, first)
			}
		})
		add(Spread, SlipsInQueue, func(p *program) {
			p.spread = func(now *solving, open, sources set) (infected set) {
				for reached := sources.Grown() & open; reached != 0; reached = s.neighbours(reached) & open &^ infected {
					infected |= reached
				}
				return infected
			}
		})
		add(Spread, SlipsInCopy, func(p *program) {
			p.spread = func(now *solving, open, sources set) set {
				return now.byRounds(s.reading(now.floor, open), sources) | sources
			}
			p.tally = func(now *solving, a attempt) int {
				return (s.reading(now.floor, now.empty&^a.walls) &^ a.infected).Count()
			}
		})
		add(Count, SlipsInCount, func(p *program) {
			p.tally = func(now *solving, a attempt) int { return s.reading(now.floor, a.safe).Count() }
		})
	}
	return all
}

// fromTheList counts down from the cells that were listed as empty.
func fromTheList(s *solving, a attempt) int { return s.choices.Count() - three - a.infected.Count() }
