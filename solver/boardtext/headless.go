package boardtext

import (
	"strings"

	"gridyard/solver/grid"
)

// shapeOf returns the shape of a row that needs no header to be cells. A lone number must be a run of three digits or more.
func (s *source) shapeOf(r *row) shape {
	if r.clean() && !r.single() {
		return shape{cols: len(r.cells)}
	} else if r.single() && s.symbolic && r.digits >= 3 && strings.Trim(s.text[r.start:r.end], "0123456789"[:s.MaxValue+1]) == "" {
		return shape{r.digits, true}
	}
	return shape{}
}

func (s *source) isCells(r *row) bool { return s.shapeOf(r).cols > 0 }

// spaced reports whether two rows are of one board that has an empty line after every row.
func spaced(upper, lower *row) bool {
	return lower.gap != touching && len(upper.cells) == len(lower.cells)
}

// readHeadless makes the first consecutive rows of cells the board, if nothing else in the text could be part of one.
func (p *parser) readHeadless() {
	for p.index = 0; p.index < len(p.rows) && !p.isCells(p.row(0)); p.index++ {
		if r := p.row(0); r.mostlyNumbers() && r.longWords == 0 && (r.length() > 3 || strings.Contains(p.text[r.flaw.start:r.flaw.end], ",")) {
			p.failFlawed(r)
		}
	}
	top, height := p.row(0), 0
	for p.isCells(p.row(height)) {
		height++
	}
	if offset := strings.IndexByte(p.text, unreadable); height == 0 && offset >= 0 {
		p.fail(NotText, point(offset), 0, 0)
	} else if height == 0 {
		p.fail(NoBoard, nowhere, 0, 0)
	}
	wide := spaced(top, p.row(1))
	p.checkNeighbour(p.row(-1), top.gap == touching || wide)
	if p.err == nil {
		p.readTable(p.row(-1), p.rows[p.index:][:height])
	}
	for i := -p.index; p.index+i < len(p.rows) && p.err == nil; i++ {
		if r := p.row(i); r.setAside {
			p.note(SkippedRows, r.start, 1)
		} else if i >= height {
			p.checkNeighbour(r, i == height && (r.gap == touching || wide))
		}
	}
}

// checkNeighbour refuses a row outside the board that may be a damaged one of its own, or another board's.
func (p *parser) checkNeighbour(r *row, touches bool) {
	const narrowest = 4 // a lone number is a count or an answer only beside rows this wide
	top, form := p.row(0), p.shapeOf(p.row(0))
	mistyped := r.longWords == 0 && (r.mostlyNumbers() || r.length() == form.cols && r.start > top.start)
	oneShort := form.cols >= narrowest && len(r.cells) == form.cols-1 && r.label == 0 // as with a cell of n/a
	switch near := r.resembles(form); {
	case r.single() && touches && top.separator != "" && r.before > top.before:
		p.failBlank(r)
	case p.isCells(r), r.single() && (near || touches && form.cols < narrowest):
		p.fail(StrayRow, r.span, 0, 0)
	case r.single() && touches:
		p.note(SkippedRows, r.start, 1)
	case near, touches && (mistyped || oneShort || form.cols == 2 && r.length() == 2 && len(r.cells) == 1):
		p.failFlawed(r)
	}
}

// readTable reads rows as a board, without the labels that an empty corner reveals.
func (p *parser) readTable(titles *row, rows []row) {
	top, form, labels := &rows[0], p.shapeOf(&rows[0]), 0
	if top.numbersColumns(rowAt(rows, 1)) {
		rows, form.cols, labels = rows[1:], form.cols+1, 1
	} else if len(titles.cells) == 0 && titles.words == len(top.cells)-1 && titles.before > top.before && top.cells[0] <= 1 {
		labels = 1
	}
	board, first := grid.Grid{Rows: len(rows), Cols: form.cols - labels}, &rows[0]
	p.checkExtent(top, board)
	p.note(NoHeader, top.start, board.Rows)
	for i := 0; i < len(rows) && p.err == nil; i++ {
		r := &rows[i]
		switch table := r.separator != "" && first.separator != "" && !form.packed; {
		case labels > 0 && r.cells[0] != first.cells[0]+int32(i), labels == 0 && i == 1 && r.underRule && countUp(top.cells, 1):
			p.fail(UnclearLabels, point(top.start), 0, 0)
		case r.inList && r.commented != first.commented:
			p.fail(StrayRow, r.span, 0, 0)
		case table && r.before > first.before:
			p.failBlank(r)
		case table && (r.before < first.before || len(r.cells) > form.cols && r.width() == first.width()):
			p.failBlank(first)
		}
		p.addRow(&board, r, form, labels)
	}
	titled := titles.words == form.cols || titles.words == form.cols-1 && top.underRule
	if titled && labels == 0 && countUp(board.Values, board.Cols) {
		p.fail(UnclearLabels, point(titles.start), 0, 0)
	} else if labels > 0 || titled && titles.longWords == 0 {
		p.note(TableLabels, top.start, 1)
	}
	p.checkGaps(rows)
	p.Boards = []grid.Grid{board}
}

// checkExtent refuses a board that is too large, or whose top row is likelier more than a row.
func (p *parser) checkExtent(top *row, board grid.Grid) {
	n := len(top.cells)
	switch side := max(board.Rows, board.Cols); {
	case side > p.MaxSide:
		p.fail(grid.BadSize, point(top.start), side, p.MaxSide)
	case board.Rows == 1 && n > longSample && isNearlySample(top.cells):
		p.failRagged(top, 2+int(top.cells[0]*top.cells[1]))
	case n > 3 && top.separator == "" && !top.inList && p.holds(top.start, top.end)&separator != 0 && (board.Rows == 1 || p.endsApart(top)):
		p.fail(StrayRow, top.span, 0, 0) // several rows, as in "1 0 2; 0 0 1", or a row and an answer
	}
}

// checkGaps refuses a gap that may part two boards or be a sheet's blank row, and lets a stray empty line pass.
func (p *parser) checkGaps(rows []row) {
	const tall = 3 // the fewest rows of a classic board
	block, tallBlocks := 0, 0
	for i := 1; i < len(rows); i++ {
		r := &rows[i]
		if r.gap != touching {
			block = i
		} else if i-block+1 == tall {
			tallBlocks++
		}
		uneven := (r.gap != touching) != spaced(&rows[0], &rows[1])
		if r.gap == listEnd || r.gap == fence && uneven || r.gap == blank && (r.filled || rows[i-1].filled) || tallBlocks > 1 {
			p.fail(StrayRow, rows[block].span, 0, 0)
		} else if uneven {
			p.note(JoinedRows, rows[block].start, 1)
		}
	}
}
