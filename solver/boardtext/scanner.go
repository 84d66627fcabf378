package boardtext

import (
	"strings"
	"unicode/utf8"

	"gridyard/solver/grid"
)

// A scanner cuts a text into lines and sets their decoration aside. It knows nothing of boards.
type scanner struct {
	text     string
	limits   grid.Limits
	offset   int
	wordsMet int // off the fast path

	gap       gap // above the next line
	underRule bool
	textLine  textLine
	last      class // of the last thing that was not white space or a separator
	nested    bool  // within a list of lists
	inList    bool  // the last bracket opened a list
}

// A textLine is what has been met since the last line ending.
type textLine struct{ words, brackets, drawing, dashes, bar, quoted bool }

// at returns the character at offset, its class and its size. The text ends in newlines.
func (s *scanner) at(offset int) (c rune, kind class, size int) {
	if offset >= len(s.text) {
		return '\n', newline, 1
	}
	if b := s.text[offset]; b < utf8.RuneSelf {
		return rune(b), asciiClasses[b], 1
	}
	c, size = utf8.DecodeRuneInString(s.text[offset:])
	c, kind = classifyWide(c)
	return c, kind, size
}

// next fills l with the next line that has a word or a number. At the end, l has none.
func (s *scanner) next(l *line) {
	l.outline, l.cells = outline{}, l.cells[:0]
	if s.textLine != (textLine{}) || s.nested || !s.scanPlain(l) {
		s.scanAny(l)
	}
}

// begin starts l at its first word.
func (s *scanner) begin(l *line, start int) {
	l.start, l.gap, l.underRule = start, s.gap, s.underRule
	s.gap, s.underRule = touching, false
}

// scanPlain is the fast path, for a line of short numbers and spaces. It reports whether it met one.
func (s *scanner) scanPlain(l *line) bool {
	text, cells, end, digits := s.text, l.cells, 0, 0
	i := s.offset
	for ; i < len(text); i++ {
		value := int32(text[i]) - '0'
		if uint32(value) <= 9 {
			start := i
			for i++; i < len(text) && text[i]-'0' <= 9; i++ {
				value = value*10 + int32(text[i]-'0')
			}
			if i-start > 9 || len(cells) > s.limits.MaxSide {
				return false
			}
			cells, end, digits = append(cells, cell{value, int32(start)}), i, digits+i-start
		}
		if i == len(text) || text[i] != ' ' {
			break
		}
	}
	if len(cells) == 0 || i < len(text) && text[i] != '\n' && text[i] != '\r' {
		return false
	}
	s.begin(l, int(cells[0].start))
	l.cells, l.end, l.opensWithNumber = cells, end, true
	l.numbers, l.digitRuns, l.digits = len(cells), len(cells), digits
	if len(cells) > 1 {
		l.second = int(cells[1].value)
	}
	if s.offset, s.last = i+1, digit; strings.HasPrefix(text[i:], "\r\n") {
		s.offset++
	}
	return true
}

func (s *scanner) scanAny(l *line) {
	var row rowState
	for ended := false; s.offset < len(s.text) && s.wordsMet <= maxWords && (!ended || l.end == 0); {
		c, kind, size := s.at(s.offset)
		start := s.offset
		s.offset += size
		ended = false
		mayOpenAnswer := kind == letter || kind == dash || kind == equals || c == '(' && l.numbers == 2
		if mayOpenAnswer && l.numbers > 1 && l.clean() && row.mark.end == 0 && s.skipAnswer(start) {
			continue
		}
		switch kind {
		case space, invisible:
		case newline:
			s.endTextLine(c)
			// An inner list is one row, however it is wrapped.
			ended = !s.nested || !s.inList || l.words > 0
			row.separators, row.tabs, row.mark = 0, 0, span{}
		case separator:
			row.separate(c)
			s.textLine.bar = s.textLine.bar || c == '|'
		case quote:
			ended = s.textLine.quoted && s.closesRow(l, &row)
			s.textLine.quoted, s.textLine.drawing = !s.textLine.quoted, true
			row.beforeQuote = l.numbers
		case opening, closing:
			ended = (c != '(' || !s.skipLabel()) && s.bracket(kind)
		case mark:
			if l.end > 0 && s.skipRemark(c) {
				break
			}
			if l.end > 0 && row.mark.end == 0 {
				row.mark = span{start, s.offset}
			}
		case backslash:
			if next, _, _ := s.at(s.offset); next == 'n' || next == 'r' {
				s.offset++
				ended = true
			} else if next == 't' {
				s.offset++
			} else if l.end > 0 {
				row.mark = span{start, s.offset}
			}
		case equals:
			// What stands before it names a variable.
			ended = l.numbers+l.nearNumbers == 0
			s.textLine.drawing = true
			row.mark = span{start, s.offset}
			if l.end == 0 {
				row.mark = span{}
			}
		default:
			s.scanWord(l, &row, start)
		}
	}
	row.judgeCommas(l)
}

// endTextLine notes what a line without words leaves between its neighbours.
func (s *scanner) endTextLine(ending rune) {
	if ending == '\r' && s.offset < len(s.text) && s.text[s.offset] == '\n' {
		s.offset++
	}
	switch seen := s.textLine; {
	case seen.words, seen.brackets, s.nested:
	case seen.dashes && seen.bar:
		s.underRule = true
	case seen.dashes, seen.drawing:
		s.gap = max(s.gap, fence)
	default:
		s.gap = max(s.gap, blank)
	}
	s.textLine = textLine{}
}

// bracket follows the nesting of lists. Every bracket ends a row.
func (s *scanner) bracket(kind class) (endsRow bool) {
	if kind == opening && s.last == opening {
		s.nested = true
	} else if kind == closing && !s.inList && s.nested {
		s.nested, s.gap = false, listEnd
	}
	s.last, s.inList, s.textLine.brackets = kind, kind == opening, true
	return true
}

// closesRow reports whether the quotes that close here held a row, and not just one cell.
func (s *scanner) closesRow(l *line, row *rowState) bool {
	quoted := l.numbers - row.beforeQuote
	if quoted == 2 && row.grouped.end == l.end {
		row.unclear = true
	}
	return quoted > 1 || l.numbers == 1 && s.limits.MaxValue < 10 && l.digits > 1
}
