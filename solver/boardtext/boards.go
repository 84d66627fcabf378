package boardtext

import (
	"slices"

	"gridyard/solver/grid"
)

// A parser builds boards from rows.
type parser struct {
	*source
	Reading
	rows            []row
	index, boardEnd int // of the current row, and of the one after the last board
}

// row returns the row so far below the current one.
func (p *parser) row(ahead int) *row { return rowAt(p.rows, p.index+ahead) }

// loose returns the row so far above the current one, unless that is a board's.
func (p *parser) loose(back int) *row { return rowAt(p.rows[p.boardEnd:], p.index-p.boardEnd-back) }

// readBoards finds the boards under headers, or else one without.
func (s *source) readBoards(rows []row) Reading {
	p := parser{source: s, rows: rows}
	for p.index < len(rows) && p.err == nil {
		if p.atHeader() {
			p.readBoard()
		} else {
			p.skipRow()
		}
	}
	if p.err == nil && len(p.Boards) == 0 {
		p.Notes = nil
		p.readHeadless()
	}
	return p.Reading
}

// skipRow passes over a row outside any board, unless it follows a damaged header.
func (p *parser) skipRow() {
	r, above := p.row(0), p.loose(1)
	form := p.shapeOf(r)
	if form.cols > 0 && r.gap < fence && !p.isCells(above) && above.resemblesHeader(form.cols) && !above.resembles(form) {
		p.fail(BadHeader, above.span, 0, 0)
	} else if form.cols > 0 && r.holes > 0 {
		p.failBlank(r)
	} else if form.cols > 0 || r.mostlyNumbers() && r.words == 0 || r.setAside {
		p.note(SkippedRows, r.start, 1)
	}
	p.index++
}

// readBoard reads a header and its rows.
func (p *parser) readBoard() {
	header := p.row(0)
	rows, cols, _ := p.sizeIn(header)
	if p.checkHeader(header, rows, cols); p.err != nil {
		return
	}
	board := grid.Grid{Rows: rows, Cols: cols, Values: make([]int32, 0, rows*cols)}
	p.index++
	for !isSample(header.cells) && p.row(0).isProse(shape{cols: cols}) { // a variable's name, say, or the titles of columns
		p.index++
	}
	if isSample(header.cells) {
		p.note(SplitLine, header.start, 1)
		p.addCells(&board, header, 2)
	} else if r := p.row(0); rows > 2 && cols > 2 && r.clean() && len(r.cells) == rows*cols && len(p.row(1).cells) != rows*cols {
		p.note(SplitLine, r.start, 1)
		p.addCells(&board, r, 0)
		p.index++
	} else {
		p.readRowsOf(&board, header)
	}
	p.Boards, p.boardEnd = append(p.Boards, board), p.index
}

func (p *parser) readRowsOf(board *grid.Grid, header *row) {
	form := shape{board.Cols, p.symbolic && board.Cols > 1 && p.row(0).single() && p.row(0).digits > 1}
	for got := 0; got < board.Rows && p.err == nil; got, p.index = got+1, p.index+1 {
		if r := p.row(0); r == &noRow || r.isProse(form) && r.length() != form.cols {
			p.fail(MissingRows, point(header.start), got, board.Rows)
		}
		p.addRow(board, p.row(0), form, 0)
	}
	if p.boardEnd = p.index; p.err == nil && p.atExtraRow(form) {
		p.fail(ExtraRow, point(p.row(0).start), 0, board.Rows)
	}
}

// atExtraRow reports whether the row after a board is one more of its rows.
func (p *parser) atExtraRow(form shape) bool {
	r, next := p.row(0), p.row(1)
	_, cols, _ := p.sizeIn(r)
	// What is as wide as the board is a header only if a row that fits it follows.
	header := p.atHeader() && (len(r.cells) != form.cols || next.length() == cols || next.digits == cols || next.words > 0)
	answer := r.length() == 1 && r.digits < form.cols && r.digits <= 2
	sentence := r.words > 1 && r.longWords > 0 && !r.opensWithNumber && !r.mostlyNumbers() // "expected 7, got 6"
	return r.gap < fence && !header && (r.clean() && !r.single() || r.resembles(form) && !answer && !sentence)
}

// addRow adds the cells of a row after its labels, or names the first thing wrong with them.
func (p *parser) addRow(board *grid.Grid, r *row, form shape, labels int) {
	switch {
	case !r.clean():
		p.failFlawed(r)
	case form.packed && !r.single():
		p.fail(StrayRow, r.span, 0, 0)
	case form.packed && r.digits != form.cols:
		p.fail(RaggedRow, point(r.end), r.digits, form.cols)
	case form.packed:
		p.note(SplitDigits, r.start, 1)
		for offset := r.start; offset < r.end; offset++ {
			if board.Values = append(board.Values, int32(p.text[offset]-'0')); int(p.text[offset]-'0') > p.MaxValue {
				p.fail(OutOfRange, span{offset, offset + 1}, 0, p.MaxValue)
			}
		}
	case len(r.cells) != form.cols:
		p.failRagged(r, form.cols)
	default:
		p.addCells(board, r, labels)
	}
}

func (p *parser) addCells(board *grid.Grid, r *row, first int) {
	if r.filled {
		p.note(BlankCells, r.start, 1)
	}
	cells, most := r.cells[first:], p.MaxValue
	if i := slices.IndexFunc(cells, func(value int32) bool { return int(value) > most }); i >= 0 {
		p.fail(OutOfRange, p.cellAt(r, first+i), 0, most)
	}
	board.Values = append(board.Values, cells...)
}
