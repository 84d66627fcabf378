// Package textbook solves Tetromino the way it is taught: walk every path of four cells depth
// first, then add the T, which no path can draw, as a centre with three of its neighbours. It is
// the oracle of the tests, the baseline of the benchmark and the search that the Steps panel
// replays. It serves the page and is not a stable API.
//
// Cost: at most 36 paths and 4 Ts from each cell.
package textbook

import "gridyard/solver/grid"

// Solve returns the first best tetromino that it meets, and its sum. If none fits, sum is -1.
func Solve(g grid.Grid) (cells []grid.Cell, sum int) {
	s := newSearch(g)
	s.scan(0)
	return s.best, s.bestSum
}

var directions = []grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// A search holds the board field by field: the methods of grid.Grid copy it, which is slow in wasm
// and would flatter the benchmark.
type search struct {
	rows, cols int
	values     []int32
	visited    []bool
	piece      [4]grid.Cell
	best       []grid.Cell
	bestSum    int

	// Only a replay sets these.
	skipT   bool
	stopped bool
	observe func(kind StepKind, length int) // hears of each step, with the length of the piece in hand
}

func newSearch(g grid.Grid) search {
	return search{rows: g.Rows, cols: g.Cols, values: g.Values, visited: make([]bool, len(g.Values)), bestSum: -1}
}

// scan starts paths and Ts from each cell, from this one on.
func (s *search) scan(from int) {
	for index := from; index < len(s.values) && !s.stopped; index++ {
		cell := grid.Cell{Row: index / s.cols, Col: index % s.cols}
		s.walk(cell, 0, 0)
		if !s.skipT {
			s.tryTs(cell)
		}
	}
}

// walk extends a path of this length and sum onto cell, and from there in every way.
func (s *search) walk(cell grid.Cell, length, sum int) {
	index := cell.Row*s.cols + cell.Col
	s.piece[length] = cell
	sum += int(s.values[index])
	s.tell(Visit, length+1)
	if length == 3 {
		s.tell(s.offer(sum), 4)
		s.tell(Back, length)
		return
	}
	s.visited[index] = true
	for _, step := range directions {
		next := grid.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}
		if s.contains(next) && !s.visited[next.Row*s.cols+next.Col] {
			s.walk(next, length+1, sum)
		}
	}
	s.visited[index] = false
	s.tell(Back, length)
}

// tryTs leaves out each of the centre's four arms in turn.
func (s *search) tryTs(centre grid.Cell) {
	for omitted := range directions {
		s.piece[0] = centre
		length, sum := 1, int(s.values[centre.Row*s.cols+centre.Col])
		s.tell(Centre, length)
		for i, step := range directions {
			arm := grid.Cell{Row: centre.Row + step.Row, Col: centre.Col + step.Col}
			if i != omitted && s.contains(arm) {
				s.piece[length] = arm
				length, sum = length+1, sum+int(s.values[arm.Row*s.cols+arm.Col])
				s.tell(Arm, length)
			}
		}
		if length == 4 {
			s.tell(s.offer(sum), 4)
		}
	}
}

// offer keeps the piece in hand if it beats the best. It leaves the telling to its caller so as to
// stay inlined: one more call per piece would slow the baseline in wasm.
func (s *search) offer(sum int) StepKind {
	if sum > s.bestSum {
		s.best, s.bestSum = append(s.best[:0], s.piece[:]...), sum
		return Improve
	}
	return Compare
}

func (s *search) tell(kind StepKind, length int) {
	if s.observe != nil {
		s.observe(kind, length)
	}
}

func (s *search) contains(cell grid.Cell) bool {
	return 0 <= cell.Row && cell.Row < s.rows && 0 <= cell.Col && cell.Col < s.cols
}
