// Package mistakes holds the wrong Laboratory solvers that learners write, and the boards that
// trap them. It serves the page and is not a stable API.
package mistakes

import (
	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/lab"
	"gridyard/solver/lab/internal/bitboard"
)

// The mistakes of Laboratory, besides [check.Swapped].
const (
	AtMostThree        check.MistakeKind = "atMostThree"
	BesideVirus        check.MistakeKind = "besideVirus"
	GreedyWalls        check.MistakeKind = "greedyWalls"
	ColumnNotReset     check.MistakeKind = "columnNotReset"
	SameCellTwice      check.MistakeKind = "sameCellTwice"
	WallsNotSubtracted check.MistakeKind = "wallsNotSubtracted"
	SpreadsOnOriginal  check.MistakeKind = "spreadsOnOriginal"
	WallNotRemoved     check.MistakeKind = "wallNotRemoved"
)

const three = lab.ClassicWalls

// miscounts are the wrong solvers that never crash.
var miscounts = []struct {
	kind  check.MistakeKind
	solve func(floor) int
}{
	{AtMostThree, func(f floor) int { return f.bestFrom(0) }},
	// A cell taken twice or three times leaves fewer walls, but never none.
	{SameCellTwice, func(f floor) int { return f.bestFrom(1) }},
	{SameCellTwice, func(f floor) int { return f.bestFrom(2) }},
	{BesideVirus, func(f floor) int { return f.bestWithin(f.virus.Grown()) }},
	{BesideVirus, func(f floor) int { return f.bestWithin(around(f.virus)) }},
	{GreedyWalls, func(f floor) int { return f.greedy(false) }},
	{GreedyWalls, func(f floor) int { return f.greedy(true) }},
	{ColumnNotReset, func(f floor) int { return f.keepingColumn(f.empty, 0, 0) }},
	{ColumnNotReset, func(f floor) int { return f.keepingColumn(f.empty, 0, 1) }},
	{WallsNotSubtracted, func(f floor) int { return f.best(three) + three }},
	{WallNotRemoved, floor.pilingWalls},
	{SpreadsOnOriginal, floor.firstTriple},
}

func wrongSolvers() (all []check.Mistake) {
	for _, m := range miscounts {
		run := func(g grid.Grid) check.Outcome { return check.Prints(m.solve(floorOf(g))) }
		all = append(all, check.Mistake{Kind: m.kind, Run: run})
	}
	for _, loop := range []wallLoop{fromList, fromNextCell, fromFirstCell} {
		for _, listedViruses := range []bool{false, true} {
			run := func(g grid.Grid) check.Outcome { return check.Prints(floorOf(g).withoutCopy(loop, listedViruses)) }
			all = append(all, check.Mistake{Kind: SpreadsOnOriginal, Run: run})
		}
	}
	for _, swap := range []swappedBounds{{}, {openPastEdge: true}, {wallsToo: true}} {
		all = append(all, check.Mistake{Kind: check.Swapped, Run: swap.run})
	}
	return append(all, check.Swaps(func(g grid.Grid) int { return floorOf(g).best(three) })...)
}

// bestFrom takes any number of walls from fewest to three.
func (f floor) bestFrom(fewest int) (best int) {
	for walls := fewest; walls <= three; walls++ {
		best = max(best, f.best(walls))
	}
	return best
}

// around returns cells with their neighbours, the diagonal ones too.
func around(cells set) set {
	wide := cells | cells.Left() | cells.Right()
	return wide | wide.Up() | wide.Down()
}

func (f floor) bestWithin(area set) int { return bestOf(f.empty&area, 0, three, f.safe) }

// greedy builds the wall that saves most by itself, three times over.
func (f floor) greedy(lastOfTies bool) (best int) {
	var built set
	for range three {
		var chosen set
		best = -1
		for rest := f.empty &^ built; rest != 0; rest ^= rest.First() {
			if safe := f.safe(built | rest.First()); safe > best || safe == best && lastOfTies {
				best, chosen = safe, rest.First()
			}
		}
		built |= chosen
	}
	return best
}

// keepingColumn starts every row, not just the first, at the last wall's column plus step.
func (f floor) keepingColumn(choices, built set, step int) (best int) {
	if built.Count() == three {
		return f.safe(built)
	}
	for choices != 0 {
		wall := choices.First()
		choices ^= wall
		skipped := bitboard.Rectangle(maxSide, wall.Column()+step)
		best = max(best, f.keepingColumn(choices&^skipped, built|wall, step))
	}
	return best
}

// pilingWalls never takes a wall down, so its innermost loop fills the board in reading order.
func (f floor) pilingWalls() (best int) {
	var built set
	for built != f.empty {
		if built |= (f.empty &^ built).First(); built.Count() >= three {
			best = max(best, f.safe(built))
		}
	}
	return best
}

// swappedBounds has rows and columns swapped in the spread, yet counts over the whole board.
type swappedBounds struct {
	openPastEdge bool // as in a large fixed array; elsewhere those cells are closed, or a crash
	wallsToo     bool // the loops that choose walls share the swap
}

func (s swappedBounds) run(g grid.Grid) check.Outcome {
	f, inBounds := floorOf(g), bitboard.Rectangle(g.Cols, g.Rows)
	open, choices := f.empty&inBounds, f.empty
	if s.wallsToo {
		choices = open
	}
	if s.openPastEdge {
		open |= inBounds &^ bitboard.Rectangle(g.Rows, g.Cols)
	}
	outcome := check.Prints(bestOf(choices, 0, three, func(walls set) int {
		return (((open &^ walls).Spared(f.virus) | ^inBounds) & f.empty &^ walls).Count()
	}))
	outcome.MayCrash = g.Rows != g.Cols
	return outcome
}
