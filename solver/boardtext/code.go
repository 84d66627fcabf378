package boardtext

// setCodeAside turns the numbers that belong to a program into prose, and reports whether there were any.
func (s *source) setCodeAside(rows []row) (found bool) {
	below := &noRow // the nearest row of numbers that stays
	for start, end := len(rows)-1, len(rows); end > 0; start, end = start-1, start {
		for start > 0 && rows[start].inList && rows[start-1].inList && rows[start].gap == touching && rows[start].nested == rows[start-1].nested {
			start--
		}
		first := &rows[start]
		_, cols, worded := s.sizeIn(first)
		isSize := (worded || first.clean()) && !first.inList && cols > 0
		meantForBelow := len(below.cells) == cols || len(below.cells) > 3 && !below.inList
		if isCode(rows[start:end]) && !(isSize && meantForBelow) {
			for i, r := range rows[start:end] {
				rows[start+i] = row{span: r.span, flaw: r.span, gap: r.gap, words: 1, longWords: 1, setAside: r.mostlyNumbers()}
			}
			found = true
		} else if first.clean() {
			below = first
		}
	}
	return found
}

// isCode reports whether a row, or a run of lists, is an expression, a flat list or two, or steps such as (-1, 0).
func isCode(run []row) bool {
	first, pairs, signed := &run[0], true, false
	if !first.inList {
		return first.afterCode && (first.length() <= 2 || !first.mostlyNumbers())
	}
	for i := range run {
		pairs, signed = pairs && run[i].length() == 2, signed || run[i].nearNumbers > 0
	}
	return pairs && signed || first.afterCode && (len(run) == 1 || len(run) == 2 && !first.nested)
}
