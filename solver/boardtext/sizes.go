package boardtext

import (
	"slices"
	"strings"

	"gridyard/solver/grid"
)

// longSample is the length above which a row of numbers hardly fits its first two by chance.
const longSample = 10

// sizeIn returns the size that a row would give as a header. A worded one ends like "7 x 7" or "N = 7, M = 7".
func (s *source) sizeIn(r *row) (rows, cols int, worded bool) {
	if r.digitRuns == 2 && !r.clean() {
		first, second := s.cellAt(r, 0), s.cellAt(r, 1)
		joint := strings.Trim(s.text[first.end:second.start], " ")
		named := endsName(joint) && s.holds(first.end, second.start)&letter != 0 && endsName(s.text[max(first.start-8, 0):first.start])
		if (second.end == r.end || r.opensWithNumber) && (named || joint == "x" || joint == "X" || joint == "*" || joint == "by") {
			return s.valueOf(first), s.valueOf(second), true
		}
	}
	if len(r.cells) < 2 {
		return 0, 0, false
	}
	return int(r.cells[0]), int(r.cells[1]), false
}

// endsName reports whether text ends in the = or : that follows a name.
func endsName(text string) bool {
	text = strings.Trim(text, " ")
	return strings.HasSuffix(text, "=") || strings.HasSuffix(text, ":")
}

// atHeader reports whether the current row gives a size, and is neither prose nor a row of two or three cells.
func (p *parser) atHeader() bool {
	r, next, n := p.row(0), p.row(1), len(p.row(0).cells)
	switch rows, cols, worded := p.sizeIn(r); {
	case worded:
		return next.clean() && (len(next.cells) > 3 || cols > 2 && max(len(next.cells), next.digits) == cols)
	case n < 2 || n > 3:
		return p.atSample()
	case r.label > 0:
		return n == 2 && r.labelled() && cols > 2 && len(next.cells) == cols
	case !r.clean() || r.numbersColumns(next):
		return false
	case p.shapeAbove() == shape{cols: n}:
		// Among rows of its own width, only rows of the width that it promises make it a header.
		return cols != n && cols > 1 && len(next.cells) == cols
	case rows == 0 || cols == 0:
		return next.clean() && len(next.cells) > 3
	case r.holes > 0 || r.width() > n && r.width() == next.width() && len(next.cells) != n:
		// In a sheet, it may as well be a row with blank cells.
		alike := r.holes > 0 && r.width() == next.width() && next.width() > len(next.cells)
		return !alike && (cols == len(next.cells) || cols == next.width() || cols == next.digits)
	default:
		return next.length() != n || cols == n || !next.resembles(shape{cols: n})
	}
}

// shapeAbove returns the shape of the rows of cells that the current row would continue, if any.
func (p *parser) shapeAbove() shape {
	r, above, before := p.row(0), p.loose(1), p.loose(2)
	if r.gap == touching || spaced(above, r) && !p.isCells(before) || spaced(before, above) {
		return p.shapeOf(above)
	}
	return shape{}
}

// checkHeader refuses a size that cannot be, or that may be a short row, and notes what else it could have meant.
func (p *parser) checkHeader(header *row, rows, cols int) {
	switch above := p.shapeAbove(); {
	case above.cols == len(header.cells) && above.cols > 0:
		p.fail(StrayRow, p.loose(1).span, 0, 0)
	case above.cols > 0 && (!above.packed || above.cols == cols):
		p.failRagged(header, above.cols)
	case rows < 1 || rows > p.MaxSide:
		p.fail(grid.BadSize, point(p.cellAt(header, 0).start), rows, p.MaxSide)
	case cols < 1 || cols > p.MaxSide:
		p.fail(grid.BadSize, point(p.cellAt(header, 1).start), cols, p.MaxSide)
	case len(p.Boards) == MaxBoards:
		p.fail(TooManyBoards, point(header.start), 0, MaxBoards)
	case len(header.cells) == cols && cols <= p.MaxValue:
		p.note(SizeLine, header.start, 1)
	}
	if len(header.cells) == 3 {
		p.note(ThirdNumber, header.start, 1)
	}
}

// isSample reports whether the numbers are a size and then its cells. Fewer than five fit too often by chance.
func isSample(numbers []int32) bool {
	return len(numbers) >= 5 && int64(numbers[0])*int64(numbers[1]) == int64(len(numbers)-2)
}

// isNearlySample reports whether the numbers are a size and its cells, with up to a row too many or too few.
func isNearlySample(numbers []int32) bool {
	rows, cols, got := int64(numbers[0]), int64(numbers[1]), int64(len(numbers)-2)
	return got == rows*cols+1 || min(rows, cols) > 2 && (rows-1)*cols <= got && got <= (rows+1)*cols
}

// atSample reports whether the current row is a sample that has lost its line breaks, and not one of several rows.
func (p *parser) atSample() bool {
	r := p.row(0)
	rival := func(other *row) bool {
		return other.mostlyNumbers() && (!isSample(other.cells) || slices.Equal(r.cells, other.cells) || len(r.cells) <= longSample)
	}
	return isSample(r.cells) && !r.filled && (r.labelled() || r.clean() && !rival(p.row(-1)) && !rival(p.row(1)))
}
