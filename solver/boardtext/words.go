package boardtext

import "math"

// A rowState is what the scanner remembers between the words of one line.
type rowState struct {
	separators, tabs int  // since the last word
	comma            bool // one of them is a comma
	mark             span // a comment mark since the last word
	beforeQuote      int  // how many numbers came before the last quote
	previous         span // the last word

	joined, grouped span // the first numbers with only a comma between, and the last that are like 1,000
	looseComma      bool // some numbers are parted by a comma and more
	noComma         bool // some are parted without one
	unclear         bool
}

func (r *rowState) separate(c rune) {
	if c == '\t' {
		r.tabs++
	} else {
		r.separators++
	}
	r.comma = r.comma || c == ','
}

// judgeCommas finds fault with a comma between digits, unless commas part the whole row.
func (r *rowState) judgeCommas(l *line) {
	switch {
	case l.flaw.end > 0:
	case r.grouped.end > 0 && (r.unclear || r.looseComma || r.noComma):
		l.flaw, l.commaFlaw = r.grouped, true
	case r.joined.end > 0 && r.noComma:
		l.flaw, l.commaFlaw = r.joined, true
	}
}

// A word is a run of characters between decoration.
type word struct {
	span
	value                                      int // stops growing at math.MaxInt32, so that it cannot wrap into range
	length, digits, digitRuns, letters, dashes int
}

// word reads the word at start. An index, as in board[4][5], is part of it.
func (s *scanner) word(start int) word {
	w, last, index := word{span: span{start, start}}, space, false
	for {
		c, kind, size := s.at(w.end)
		switch {
		case kind == digit:
			w.value = int(min(int64(w.value)*10+int64(c-'0'), math.MaxInt32))
			if w.digits++; last != digit {
				w.digitRuns++
			}
		case kind == letter:
			w.letters++
		case kind == dash:
			w.dashes++
		case kind == invisible:
			w.end += size
			continue
		case c == '[' && w.letters > 0 && !index && s.opensIndex(w.end+size), c == ']' && index:
			index = !index
		case kind != symbol && (c != '>' || last != dash):
			return w
		}
		w.end, w.length, last = w.end+size, w.length+1, kind
	}
}

func (s *scanner) opensIndex(offset int) bool {
	_, kind, _ := s.at(offset)
	return kind == digit || kind == letter || kind == closing
}

// scanWord adds the word at start to l.
func (s *scanner) scanWord(l *line, row *rowState, start int) {
	w := s.word(start)
	s.offset = w.end
	s.wordsMet++
	if w.dashes == w.length && l.end == 0 && (w.length > 1 || !s.beforeDigit()) {
		s.textLine.dashes = true
		return
	}
	// Comment marks that are spelt like words.
	if text := s.text[start:w.end]; l.end == 0 && (text == "%" || text == "<!--") {
		return
	} else if l.end > 0 && text == "-->" {
		row.mark = w.span
		return
	}
	if l.end == 0 {
		s.begin(l, start)
		l.indent, l.opensWithNumber = row.separators+row.tabs, w.digits > 0 && w.letters == 0
	}
	if row.mark.end > 0 {
		l.words++
		l.blame(row.mark)
	}
	switch {
	case w.digits == w.length:
		s.addNumber(l, row, &w)
	case w.digits > 0 && w.letters == 0:
		l.nearNumbers++
		l.blame(w.span)
	default:
		if l.words++; w.end-w.start > 1 {
			l.longWords++
		}
		l.blame(w.span)
	}
	if l.numbers == 0 && l.longWords > 0 && s.text[w.end-1] == ':' {
		l.label = l.length()
	}
	l.end, l.digits, l.digitRuns = w.end, l.digits+w.digits, l.digitRuns+w.digitRuns
	row.previous, row.separators, row.tabs, row.comma, row.mark = w.span, 0, 0, false, span{}
	s.last, s.textLine.words = letter, true
}

// beforeDigit reports whether a number follows the next character, so that a dash may be its sign or a cell.
func (s *scanner) beforeDigit() bool {
	_, kind, size := s.at(s.offset)
	_, next, _ := s.at(s.offset + size)
	return kind != newline && next == digit
}

func (s *scanner) addNumber(l *line, row *rowState, w *word) {
	if l.numbers++; l.numbers == 2 {
		l.second = w.value
	}
	if len(l.cells) <= s.limits.MaxSide+2 {
		l.cells = append(l.cells, cell{int32(w.value), int32(w.start)})
	}
	if l.numbers == 1 {
		return
	}
	if l.hole.end == 0 && max(row.separators, row.tabs) > 1 {
		l.hole = w.span
	}
	_, _, size := s.at(row.previous.end)
	switch pair := (span{row.previous.start, w.end}); {
	case !row.comma:
		row.noComma = true
	case row.previous.end+size < w.start:
		row.looseComma = true
	case w.digits == 3 && !row.unclear:
		row.grouped, row.unclear = pair, w.value < 100
	case row.joined.end == 0:
		row.joined = pair
	}
}

// blame records the first flaw of a line.
func (l *line) blame(flaw span) {
	if l.flaw.end == 0 {
		l.flaw = flaw
	}
}
