package boardtext

import "gridyard/solver/grid"

// looseRows are the rows under no header. They are the board if the text has no other.
type looseRows struct {
	start, lines int // the first line of numbers outside any board, and how many there are

	shape         // of the latest run of rows
	open     bool // the line above belongs to that run
	spaced   bool // a gap parts its rows
	labelled bool // its first row and column are labels

	first, titles         outline // the first row, and the line above it
	rows                  int
	values                []int32
	firstLabel            int32 // of the rows
	stray                 span  // a lone number that touches the rows
	block                 span  // the first row since the last gap
	blockRows, tallBlocks int
	joined                span  // the first row after an uneven gap
	fault                 error // why the rows are no board
}

// readLoose takes in a line outside any board. It fails only for what other boards cannot excuse.
func (r *reader) readLoose() error {
	l, loose := r.line, &r.loose
	form, isRow := r.looseShape()
	if isRow || l.mostlyNumbers() && l.words == 0 {
		if loose.lines++; loose.lines == 1 {
			loose.start = l.start
		}
	}
	switch {
	case isRow && loose.open:
		if loose.fault == nil {
			loose.fault = r.addLoose()
		}
	case isRow:
		if l.gap < fence && r.above.resemblesHeader(form.cols) && !r.above.resembles(form) {
			return r.badHeader(r.above.span)
		}
		loose.shape, loose.spaced = form, r.ahead.gap != touching && r.ahead.numbers == l.numbers
		if loose.fault == nil {
			loose.fault = r.startLoose()
		}
	case loose.fault == nil && loose.rows > 0:
		loose.fault = r.checkNeighbour(&l.outline, loose.open && (l.gap == touching || loose.spaced))
		if loose.fault == nil && loose.open && l.length() == loose.cols && l.longWords == 0 {
			loose.fault = r.flawed(&l.outline)
		}
	case loose.fault == nil && l.mostlyNumbers() && l.longWords == 0 && (l.length() > 3 || l.commaFlaw):
		loose.fault = r.flawed(&l.outline)
	}
	loose.open = isRow
	return nil
}

// looseShape returns the shape of the line, if it is a row. One number alone is a row only as a run of digits.
func (r *reader) looseShape() (form shape, isRow bool) {
	l := r.line
	if !l.single() {
		return shape{cols: l.numbers}, l.clean()
	}
	if r.limits.MaxValue >= 10 || l.digits < 3 {
		return shape{}, false
	}
	for offset := l.start; offset < l.end; offset++ {
		if c := r.text[offset]; c <= '9' && int(c-'0') > r.limits.MaxValue {
			return shape{}, false
		}
	}
	return shape{l.digits, true}, true
}

// atColumnLabels reports whether the line numbers the columns of a table, after an empty corner.
func (r *reader) atColumnLabels() bool {
	l, next := r.line, r.ahead
	return l.indent > next.indent && next.numbers == l.numbers+1 && next.cells[0].value <= 1 && l.countsUp()
}

func (r *reader) startLoose() error {
	l, loose := r.line, &r.loose
	if loose.first.end > 0 {
		return r.strayRow(l.span)
	}
	loose.first, loose.titles = l.outline, r.above
	if loose.cols > r.limits.MaxSide {
		return r.badSize(l.span, loose.cols)
	}
	if err := r.checkNeighbour(&r.above, l.gap == touching || loose.spaced); err != nil {
		return err
	}
	if r.atColumnLabels() {
		loose.cols, loose.labelled, loose.spaced = loose.cols+1, true, false
		return nil
	}
	if r.ahead.underRule && l.countsUp() {
		return r.unclearLabels(l.span)
	}
	// Titles of columns after an empty corner also show that the first column holds labels.
	loose.labelled = r.above.numbers == 0 && r.above.words == l.numbers-1 && r.above.indent > l.indent && l.cells[0].value <= 1
	return r.addLoose()
}

func (r *reader) addLoose() (err error) {
	l, loose := r.line, &r.loose
	labels := 0
	if loose.labelled {
		if labels = 1; loose.rows == 0 {
			loose.firstLabel = l.cells[0].value
		}
		if l.cells[0].value != loose.firstLabel+int32(loose.rows) {
			return r.unclearLabels(loose.first.span)
		}
	}
	if err := r.checkGap(); err != nil {
		return err
	}
	switch {
	case loose.rows == r.limits.MaxSide:
		return r.badSize(l.span, loose.rows+1)
	case l.hole.end > 0:
		return r.emptyCell(l.hole)
	}
	loose.values, err = r.appendRow(loose.values, loose.shape, labels)
	loose.rows++
	return err
}

// checkGap refuses a gap that may part two boards, and lets a stray empty line pass.
func (r *reader) checkGap() error {
	const tall = 3 // the fewest rows of a classic board
	l, loose := r.line, &r.loose
	if l.gap != touching || loose.rows == 0 {
		loose.block, loose.blockRows = l.span, 0
	}
	if loose.blockRows++; loose.blockRows == tall {
		loose.tallBlocks++
	}
	if loose.rows == 0 {
		return nil
	}
	uneven := (l.gap != touching) != loose.spaced
	if l.gap == listEnd || uneven && l.gap == fence || loose.tallBlocks > 1 {
		return r.strayRow(loose.block)
	}
	if uneven && loose.joined.end == 0 {
		loose.joined = loose.block
	}
	return nil
}

// checkNeighbour refuses a line beside the loose rows that may be a damaged one of them.
func (r *reader) checkNeighbour(o *outline, touches bool) error {
	const narrowest = 4 // a lone number is a count or an answer only beside rows this wide
	loose := &r.loose
	switch near := o.resembles(loose.shape); {
	case o.end == 0:
	case o.single() && (near || touches && loose.cols < narrowest):
		return r.strayRow(o.span)
	case o.single() && touches:
		loose.stray = o.span
	case near, touches && (o.mostlyNumbers() && o.longWords == 0 || loose.cols == 2 && o.length() == 2 && o.numbers == 1):
		return r.flawed(o)
	}
	return nil
}

// adoptLoose makes the loose rows the board.
func (r *reader) adoptLoose() error {
	loose := &r.loose
	if loose.fault != nil {
		return loose.fault
	}
	if loose.rows == 0 {
		return r.noBoard()
	}
	board := grid.Grid{Rows: loose.rows, Cols: len(loose.values) / loose.rows, Values: loose.values}
	titled := loose.titles.words == loose.cols || loose.titles.words == loose.cols-1 && loose.first.underRule
	if titled && !loose.labelled && firstColumnCountsUp(board) {
		return r.unclearLabels(loose.titles.span)
	}
	r.Boards = []grid.Grid{board}
	r.note(NoHeader, loose.first.start, loose.rows)
	if loose.packed {
		r.note(SplitDigits, loose.first.start, loose.rows)
	}
	if loose.labelled || titled && loose.titles.longWords == 0 {
		r.note(TableLabels, loose.first.start, 1)
	}
	if loose.joined.end > 0 {
		r.note(JoinedRows, loose.joined.start, 1)
	}
	if loose.stray.end > 0 {
		r.note(SkippedRows, loose.stray.start, 1)
	}
	return nil
}

func firstColumnCountsUp(g grid.Grid) bool {
	for row := range g.Rows {
		if g.Values[row*g.Cols] != g.Values[0]+int32(row) {
			return false
		}
	}
	return g.Rows > 1 && g.Values[0] <= 1
}
