package boardtext

import "gridyard/solver/grid"

// A reader builds boards from lines, looking one line ahead.
type reader struct {
	scanner
	Reading
	line, ahead *line
	lines       int     // how many have been read
	above       outline // the line before, unless that was a board's
	loose       looseRows
}

func newReader(text string, limits grid.Limits) *reader {
	r := &reader{scanner: scanner{text: text, limits: limits}, line: new(line), ahead: new(line)}
	r.next(r.ahead)
	r.advance()
	return r
}

func (r *reader) advance() {
	r.above, r.line, r.ahead = r.line.outline, r.ahead, r.line
	r.next(r.ahead)
	r.lines++
}

func (r *reader) more() bool { return r.line.end > 0 && r.lines <= maxLines && r.wordsMet <= maxWords }

// read finds the boards under headers, or else one without.
func (r *reader) read() error {
	for r.more() {
		if r.atHeader() {
			if err := r.readBoard(); err != nil {
				return err
			}
			continue
		}
		if err := r.readLoose(); err != nil {
			return err
		}
		r.advance()
	}
	if len(r.Boards) == 0 {
		return r.adoptLoose()
	}
	if r.loose.lines > 0 {
		r.note(SkippedRows, r.loose.start, r.loose.lines)
	}
	return nil
}

// atHeader reports whether the line gives a size, and is not a row of two or three cells.
func (r *reader) atHeader() bool {
	l, next := r.line, r.ahead
	switch {
	case l.label > 0:
		return l.numbers == 2 && l.length() == l.label+2 && l.second > 2 && next.numbers == l.second
	case !l.clean() || l.numbers < 2 || l.numbers > 3 || r.atColumnLabels():
		return false
	case r.loose.open && r.loose.cols == l.numbers && !r.loose.packed && (l.gap == touching || r.loose.spaced):
		// Among rows of its own width, only rows of the width that it promises make it a header.
		return l.second != l.numbers && l.second > 1 && next.numbers == l.second
	case l.cells[0].value == 0 || l.second == 0:
		return next.clean() && next.numbers > 3
	}
	return next.length() != l.numbers || l.second == l.numbers || !next.resembles(shape{cols: l.numbers})
}

// readBoard reads a header and its rows.
func (r *reader) readBoard() error {
	header := r.line.outline
	rows, cols := int(r.line.cells[0].value), header.second
	if loose := &r.loose; loose.open && (!loose.packed || loose.cols == cols) && (header.gap == touching || loose.spaced) {
		if loose.cols == header.numbers {
			return r.strayRow(r.above.span)
		}
		return r.raggedRow(r.line, header.numbers, loose.cols)
	}
	for _, side := range r.line.cells[:2] {
		if side.value < 1 || int(side.value) > r.limits.MaxSide {
			return r.badSize(r.word(int(side.start)).span, int(side.value))
		}
	}
	if len(r.Boards) == MaxBoards {
		return r.tooManyBoards(header.span)
	}
	if header.numbers == cols && cols <= r.limits.MaxValue {
		r.note(SizeLine, header.start, 1)
	}
	if header.numbers == 3 {
		r.note(ThirdNumber, header.start, 1)
	}

	// Notes may come before the first row: a variable's name, say, or the titles of columns.
	for r.advance(); r.more() && !r.couldBeRow(shape{cols: cols}); {
		r.advance()
	}
	form := shape{cols, cols > 1 && r.limits.MaxValue < 10 && r.line.single() && r.line.digits > 1}
	if form.packed {
		r.note(SplitDigits, r.line.start, rows)
	}
	board := grid.Grid{Rows: rows, Cols: cols, Values: make([]int32, 0, rows*cols)}
	for row := range rows {
		if !r.more() || !r.couldBeRow(form) && r.line.length() != cols {
			return r.missingRows(header.span, row, rows)
		}
		var err error
		if board.Values, err = r.appendRow(board.Values, form, 0); err != nil {
			return err
		}
		r.advance()
	}
	r.Boards, r.above, r.loose.open = append(r.Boards, board), outline{}, false
	return r.checkEnd(rows, form)
}

func (r *reader) couldBeRow(form shape) bool {
	l := r.line
	return l.words == 0 || l.mostlyNumbers() || l.resembles(form) || l.length() == 1 && 2*l.digits > max(form.cols, 2)
}

// checkEnd refuses a further row right after a board.
func (r *reader) checkEnd(rows int, form shape) error {
	l := r.line
	if !r.more() || l.gap >= fence {
		return nil
	}
	// A row of two or three cells is a header only if a row that fits it follows.
	if r.atHeader() && (l.numbers != form.cols || r.ahead.length() == l.second || r.ahead.digits == l.second || r.ahead.words > 0) {
		return nil
	}
	answer := l.length() == 1 && l.digits < form.cols && l.digits <= 2
	prose := l.words > 1 && l.longWords > 0 && !l.opensWithNumber && !l.mostlyNumbers() // "expected 7, got 6"
	if !answer && !prose && l.resembles(form) || l.clean() && l.numbers > 1 {
		return r.extraRow(l.span, rows)
	}
	return nil
}

// appendRow appends the cells of the line after its labels, or names the first thing wrong with them.
func (r *reader) appendRow(values []int32, form shape, labels int) ([]int32, error) {
	l := r.line
	if !l.clean() {
		return nil, r.flawed(&l.outline)
	}
	if form.packed && l.single() {
		return r.appendDigits(values, form.cols)
	}
	if form.packed {
		return nil, r.strayRow(l.span)
	}
	if l.numbers != form.cols {
		return nil, r.raggedRow(l, l.numbers, form.cols)
	}
	for _, c := range l.cells[labels:] {
		if int(c.value) > r.limits.MaxValue {
			return nil, r.outOfRange(r.word(int(c.start)).span)
		}
		values = append(values, c.value)
	}
	return values, nil
}

func (r *reader) appendDigits(values []int32, cols int) ([]int32, error) {
	if r.line.digits != cols {
		return nil, r.raggedRow(r.line, r.line.digits, cols)
	}
	for offset := r.line.start; offset < r.line.end; {
		c, kind, size := r.at(offset)
		if kind == digit {
			if int(c-'0') > r.limits.MaxValue {
				return nil, r.outOfRange(span{offset, offset + size})
			}
			values = append(values, c-'0')
		}
		offset += size
	}
	return values, nil
}
