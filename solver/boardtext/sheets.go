package boardtext

import (
	"slices"
	"strings"
)

// findColumns counts a row's blank cells, if one separator parts all its cells. With its margins, it spans whole.
func (s *source) findColumns(r *row, whole span) {
	separator := "\t" // beside other separators, tabs only align
	for _, other := range [...]string{",", ";", "|"} {
		if strings.Contains(s.text[whole.start:whole.end], other) {
			separator = other
		}
	}
	count := func(start, end int) int { return strings.Count(s.text[start:end], separator) }
	if holes := count(r.start, r.end) - max(r.length()-1, 0); holes > 0 || holes == 0 && !r.inList {
		border := strings.Count(separator, "|") // an outer bar closes no cell
		r.before, r.after = max(count(whole.start, r.start)-border, 0), max(count(r.end, whole.end)-border, 0)
		r.separator, r.holes = separator, holes
	}
}

// readSheets reads blank cells as 0 where they are a sheet's, turns other blank rows into gaps, and drops a column of answers.
func (s *source) readSheets(rows []row) []row {
	for start, end := 0, 0; s.symbolic && start < len(rows); start = max(end, start+1) {
		height, width := len(rows), 0
		if above := rowAt(rows, start-1); s.mustBeSize(above) {
			height, width = int(above.cells[0]), int(above.cells[1])
		}
		for end = start; end-start < height && s.inSheet(rowAt(rows, end), rowAt(rows, end+1)) && (end == start || rows[end].gap != blank); {
			end++
		}
		for i, width := start, s.sheetWidth(rows[start:end], width); width > 0 && i < end; i++ {
			s.fill(&rows[i], width)
		}
	}
	kept := rows[:0]
	for i := range rows {
		if r := &rows[i]; r.length() > 0 {
			s.dropAnswer(r, rowAt(kept, len(kept)-1), rowAt(rows, i+1))
			kept = append(kept, *r)
		} else if i+1 < len(rows) {
			rows[i+1].gap = max(rows[i+1].gap, r.gap, blank)
		}
	}
	return kept
}

// mustBeSize reports whether the row is two numbers that cannot both be cells.
func (s *source) mustBeSize(r *row) bool {
	return len(r.cells) == 2 && r.holes == 0 && int(max(r.cells[0], r.cells[1])) > s.MaxValue
}

// inSheet reports whether r could be a row of a sheet, and not its size, its titles or an answer.
func (s *source) inSheet(r, next *row) bool {
	titles := r.length() == 0 && next.underRule || r.numbersColumns(next)
	answer := r.single() && (r.digits > 1 || r.before == 0 && int(r.cells[0]) > s.MaxValue)
	return r.separator != "" && r.flaw.end == 0 && !titles && !answer && !s.mustBeSize(r)
}

// sheetWidth returns the width of a sheet whose blanks are cells, and not margins; or else 0. A size may promise one.
func (s *source) sheetWidth(rows []row, promised int) int {
	first, width := &noRow, promised
	var zeros, uneven, untrimmed, full bool
	for i := len(rows) - 1; i >= 0; i-- {
		if r := &rows[i]; r.clean() {
			uneven = uneven || r.holes > 0 || first.clean() && (r.before != first.before || r.after != first.after)
			first, width, untrimmed = r, max(width, r.width()), untrimmed || r.after > 0
			zeros, full = zeros || slices.Contains(r.cells, 0), full || r.width() == len(r.cells)
		}
	}
	// Whoever writes zeros leaves few cells blank. One separator at the end of every row may just close it.
	cells := uneven && (full || promised > 0) || !zeros && first.clean() && (uneven || first.before+first.after != 1 || promised > 0)
	for i := range rows {
		// Editors trim blanks off the end of every line, or off the end of the text.
		trimmed := uneven && !zeros && rows[i].after == 0 && (!untrimmed || i == len(rows)-1)
		if !cells || promised > 0 && width > promised || width > s.MaxSide || rows[i].clean() && rows[i].width() < width && !trimmed {
			return 0
		}
	}
	return width
}

// fill puts each of the row's numbers in its column. A blank row of another width is no row of the sheet.
func (s *source) fill(r *row, width int) {
	if len(r.cells) < width && (r.clean() || r.width()+1 == width || r.separator == "|") {
		cells, next := make([]int32, width), 0
		for col, field := range strings.Split(s.text[r.start:r.end], r.separator) {
			if strings.Trim(field, " \t\"'`,;|*#/>") != "" && next < len(r.cells) {
				cells[r.before+col], next = r.cells[next], next+1
			}
		}
		r.cells, r.before, r.holes, r.after, r.filled = cells, 0, 0, 0, true
	}
}

// dropAnswer drops a last number that stands in a column of its own and makes its row one too long.
func (s *source) dropAnswer(r, above, below *row) {
	n := len(r.cells)
	tooLong := n > 3 && (len(above.cells) == n-1 || len(below.cells) == n-1 || isSample(r.cells[:n-1]))
	if tooLong && len(above.cells) != n && len(below.cells) != n && !above.promises(n) && s.endsApart(r) {
		r.end, r.cells = s.cellAt(r, n-2).end, r.cells[:n-1]
	}
}

// endsApart reports whether spaces part a row's numbers, and more than that sets off the last.
func (s *source) endsApart(r *row) bool {
	end := s.cellAt(r, len(r.cells)-2).end
	wide := s.has(end, "   ") && !strings.Contains(s.text[r.start:end], "  ")
	return s.holds(r.start, end)&separator == 0 && (wide || s.classAt(s.skip(end, space)) == separator)
}
