// Package mistakes holds the wrong Tetromino solvers that learners write, and the boards that
// trap them. It serves the page and is not a stable API.
package mistakes

import (
	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/tetromino/internal/shapes"
)

// The mistakes of Tetromino, besides [check.Swapped].
const (
	MissesT           check.MistakeKind = "missesT"
	MissesOrientation check.MistakeKind = "missesOrientation"
	NoReflections     check.MistakeKind = "noReflections"
	TAtBorder         check.MistakeKind = "tAtBorder"
	GreedyGrowth      check.MistakeKind = "greedyGrowth"
	SkipsLastLine     check.MistakeKind = "skipsLastLine"
	NegativeIndex     check.MistakeKind = "negativeIndex"
	SpreadOverflow    check.MistakeKind = "spreadOverflow"
)

func wrongSolvers(pieces []piece) (all []check.Mistake) {
	add := func(kind check.MistakeKind, run func(grid.Grid) check.Outcome) {
		all = append(all, check.Mistake{Kind: kind, Run: run})
	}
	trying := func(tries filter) func(grid.Grid) check.Outcome {
		return func(g grid.Grid) check.Outcome { return check.Prints(bestTried(g, pieces, tries)) }
	}
	add(MissesT, trying(func(_ grid.Grid, p *piece, _ grid.Cell) bool { return p.kind != shapes.T }))
	add(TAtBorder, trying(wholePlus))
	for index := range pieces {
		run := trying(func(_ grid.Grid, p *piece, _ grid.Cell) bool { return p.index != index })
		all = append(all, check.Mistake{Kind: MissesOrientation, Shape: pieces[index].cells[:], Run: run})
	}
	for _, leftS := range []bool{false, true} {
		add(NoReflections, trying(oneHanded(leftS, false)))
		add(NoReflections, trying(oneHanded(leftS, true)))
	}
	for _, short := range []grid.Cell{{Row: 1}, {Col: 1}, {Row: 1, Col: 1}} {
		add(SkipsLastLine, trying(endingShort(short)))
		add(SkipsLastLine, trying(startingShort(short)))
	}
	for _, anchors := range []func(*piece) []grid.Cell{centreOfT, searchStarts, firstCell} {
		add(NegativeIndex, func(g grid.Grid) check.Outcome { return wrapping(g, pieces, anchors) })
	}
	add(GreedyGrowth, func(g grid.Grid) check.Outcome { return greedy(g, false, 0) })
	add(GreedyGrowth, func(g grid.Grid) check.Outcome { return greedy(g, true, 0) })
	add(GreedyGrowth, func(g grid.Grid) check.Outcome { return greedy(g, true, bestTried(g, pieces, onlyT)) })
	add(SpreadOverflow, spreading)
	return append(all, check.Swaps(answer)...)
}

func onlyT(_ grid.Grid, p *piece, _ grid.Cell) bool { return p.kind == shapes.T }

// wholePlus makes a T by taking one arm off a plus, and so finds none where the plus does not fit.
func wholePlus(g grid.Grid, p *piece, corner grid.Cell) bool {
	return p.kind != shapes.T || area{1, 1, g.Rows - 1, g.Cols - 1}.holdsAny(corner, p.starts)
}

// oneHanded turns one S and one L, and never mirrors them.
func oneHanded(leftS, leftL bool) filter {
	return func(_ grid.Grid, p *piece, _ grid.Cell) bool {
		return (p.kind != shapes.S || p.leansLeft() == leftS) && (p.kind != shapes.L || p.leansLeft() == leftL)
	}
}

// endingShort lets no piece reach the last row or column.
func endingShort(by grid.Cell) filter {
	return func(g grid.Grid, p *piece, corner grid.Cell) bool {
		return corner.Row+p.rows <= g.Rows-by.Row && corner.Col+p.cols <= g.Cols-by.Col
	}
}

// startingShort starts no search in the last row or column, though paths may lead there.
func startingShort(by grid.Cell) filter {
	return func(g grid.Grid, p *piece, corner grid.Cell) bool {
		return area{0, 0, g.Rows - by.Row, g.Cols - by.Col}.holdsAny(corner, p.starts)
	}
}

// wrapping lays pieces down from their anchors, and reads index -1 as the last row or column.
// A piece with no anchors stays on the board.
func wrapping(g grid.Grid, pieces []piece, anchors func(*piece) []grid.Cell) check.Outcome {
	const reach = 3
	wrapped := grid.New(g.Rows+reach, g.Cols+reach)
	for row := range wrapped.Rows {
		from, to := g.Values[(row+g.Rows-reach)%g.Rows*g.Cols:][:g.Cols], wrapped.Values[row*wrapped.Cols:]
		copy(to, from[g.Cols-reach:])
		copy(to[reach:], from)
	}
	board := area{reach, reach, wrapped.Rows, wrapped.Cols}
	return check.Prints(bestTried(wrapped, pieces, func(_ grid.Grid, p *piece, corner grid.Cell) bool {
		return min(corner.Row, corner.Col) >= reach || board.holdsAny(corner, anchors(p))
	}))
}

func firstCell(p *piece) []grid.Cell    { return p.cells[:1] }
func searchStarts(p *piece) []grid.Cell { return p.starts }

func centreOfT(p *piece) []grid.Cell {
	if p.kind != shapes.T {
		return nil
	}
	return p.starts
}

// spreading passes all its sums to Math.max as arguments. Where the stack gives out hangs on the
// engine and on how many sums the program keeps for a cell.
func spreading(g grid.Grid) check.Outcome {
	const mayOverflow, mustOverflow = 1000, 200_000 // cells
	if len(g.Values) >= mustOverflow {
		return check.Crashes()
	}
	outcome := check.Prints(answer(g))
	outcome.MayCrash = len(g.Values) >= mayOverflow
	return outcome
}
