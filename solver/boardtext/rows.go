package boardtext

import "strings"

// A rowBuilder gathers tokens into rows and sets their decoration aside. It knows nothing of boards.
type rowBuilder struct {
	*source
	token // the current one
	draft
	line                lineState
	list                listState
	rows                []row
	values              []int32 // the cells of all rows
	lineStart           int
	wordsMet, blankRows int // off the fast path; since the last line with words
	gap                 gap // above the next row
	underRule           bool
}

// A draft is the row being built.
type draft struct {
	row                         row
	from, lastWord              int  // where its decoration starts, and its last word
	quoted                      int  // how many numbers it has since the last quote
	joined                      span // two numbers with only a comma between
	grouped, noComma, wideComma bool // they are like 1,500; others have no comma between; or a comma and more
	spaced                      bool // only spaces part its numbers, so it is no table's row
}

// A lineState is what the line has held so far: a word or a bracket; a word outside quotes; an open quote;
// a comment mark at its start.
type lineState struct{ content, code, inQuote, comment bool }

// A listState is what the last bracket left: an open list; one without a row yet; one directly within another;
// or a comma after a list, so that words before the next one are only its type or a remark.
type listState struct{ open, empty, nested, continued bool }

// readRows returns the rows of the text, or none if it fails.
func (s *source) readRows() []row {
	b := rowBuilder{source: s, values: make([]int32, 0, len(s.text)/3)}
	for s.err == nil && b.addPlainLine() { // most texts need no more
	}
	if s.err == nil && b.end < len(s.text) {
		s.text = plain(s.raw) // which leaves the lines so far as they are
		if offset := strings.IndexByte(s.text, 0); offset >= 0 {
			s.fail(NotText, point(offset), 0, 0)
		}
	}
	for s.err == nil && b.end <= len(s.text) {
		if b.end > b.lineStart || b.list.nested || !b.addPlainLine() {
			b.addToken()
		}
	}
	if s.err != nil {
		return nil
	}
	b.endRow()
	return b.rows
}

// addPlainLine is the fast path, for a line of short numbers and spaces. It reports whether it met one.
func (b *rowBuilder) addPlainLine() bool {
	text, values, digits, i, end := b.text, b.values, 0, b.end, 0
	for ; i < len(text); i++ {
		start, value := i, int32(0)
		for ; i < len(text) && text[i]-'0' <= 9; i++ {
			value = value*10 + int32(text[i]-'0')
		}
		if i > start {
			values, digits, end = append(values, value), digits+i-start, i
		}
		if i-start > 9 {
			return false
		} else if i == len(text) || text[i] != ' ' {
			break
		}
	}
	if digits == 0 || b.classAt(i) != newline {
		return false
	}
	cells := values[len(b.values):]
	b.row = row{span: span{b.skip(b.end, space), end}, cells: cells, digits: digits, digitRuns: len(cells), opensWithNumber: true}
	b.values, b.end, b.line.content, b.spaced = values, i, true, len(cells) > 1
	b.addToken()
	return true
}

func (b *rowBuilder) addToken() {
	if b.end == b.lineStart {
		first := b.skip(b.end, space|separator)
		b.line.comment = b.has(first, "#") || b.has(first, "//")
	}
	b.token = b.scan(b.token)
	if b.class&(letter|dash|equals|opening) != 0 && len(b.row.cells) > 1 && (b.row.clean() || b.row.labelled()) {
		b.skipAnswer()
	}
	switch {
	case b.class&inWord != 0:
		b.addWord()
	case b.class == newline:
		b.endLine()
	case b.class == quote:
		b.addQuote()
	case b.class == opening, b.class == closing:
		b.addBracket()
	case b.class == rowBreak, b.class == equals && b.row.numeric() == 0: // a variable's name is a row of its own
		b.list.continued = false
		b.endRow()
	}
}

// skipAnswer passes over an answer that ends the line, such as "-> 19", "ans: 19" or "(19)" after a size.
func (b *rowBuilder) skipAnswer() {
	number := b.skip(b.start+1, letter|dash|space|equals|mark)
	words, end := b.text[b.start:number], b.skip(b.skip(number, digit), space|closing)
	named := b.holds(b.start, number)&letter != 0 && endsName(words)
	announced := named || strings.Contains(words, "→") || strings.Contains(words, ">") || words == "(" && len(b.row.cells) == 2
	if announced && b.classAt(b.start) != digit && b.classAt(number) == digit && b.classAt(end) == newline {
		b.token = token{span{b.start, b.scan(token{span: point(end)}).end}, newline}
	}
}

// addQuote ends a row at either end of a string, unless the string is just one cell.
func (b *rowBuilder) addQuote() {
	r, closes := &b.row, b.line.inQuote || b.start == b.row.end
	b.noComma = b.noComma || closes && b.quoted == 2 && b.grouped // "1,500" is one cell, and no row
	afterCommand := r.words > 0 && r.numeric() == 0 && b.holds(b.from, b.start)&(separator|quote) == 0
	if afterCommand || closes && (b.quoted > 1 || b.symbolic && len(r.cells) == 1 && r.digits > 1) {
		b.endRow()
	}
	b.quoted, b.line.inQuote, b.line.code = 0, !b.line.inQuote, false
}

// addBracket ends a row, and follows the nesting of lists.
func (b *rowBuilder) addBracket() {
	opens, list := b.class == opening, &b.list
	b.row.inList, b.row.commented = list.open && !opens && b.row.end > 0, b.line.comment
	if b.endRow(); opens && list.empty {
		list.nested = true
	} else if !opens && !list.open {
		list.nested, b.gap = false, listEnd
	}
	list.continued = list.continued || !opens && b.has(b.end, ",")
	list.open, list.empty, b.line.content = opens, opens, true
}

func (b *rowBuilder) addWord() {
	if b.wordsMet++; b.wordsMet > maxWords {
		b.fail(TooManyWords, point(b.end), 0, maxWords)
	}
	r := &b.row
	if b.list.open && len(r.cells) > 1 && b.has(r.end, ";") && !b.has(b.cellAt(r, 0).end, ";") { // as in [1 0 2; 0 0 1]
		b.endRow()
		b.from = b.start
	}
	if r.end == 0 && b.skipBullet() {
		return
	} else if r.end == 0 {
		r.start, r.opensWithNumber, r.afterCode = b.start, b.class&(digit|letter) == digit, b.line.code
	} else if at := b.skip(max(r.end, b.lineStart), ^(mark | equals | inWord)); b.holds(at, b.start)&(mark|equals) != 0 {
		r.words++
		r.blame(span{at, at + 1})
	}
	switch {
	case b.class == digit:
		b.addNumber()
	case b.class&(digit|letter) == digit:
		r.nearNumbers++
		r.blame(b.span)
	default:
		r.words, r.longWords, b.line.code = r.words+1, r.longWords+min(b.end-b.start-1, 1), true
		r.blame(b.span)
	}
	if len(r.cells) == 0 && r.longWords > 0 && b.has(b.end-1, ":") {
		r.label = r.length()
	}
	for i := b.start; b.class&digit != 0 && b.skip(i, ^digit) < b.end; r.digitRuns++ {
		start := b.skip(i, ^digit)
		i = b.skip(start, digit)
		r.digits += i - start
	}
	r.end, b.lastWord, b.line.content = b.end, b.start, true
}

// skipBullet passes over a word that opens a row, if it is dashes, a comment mark or the 1. or 1) of a list.
func (b *rowBuilder) skipBullet() bool {
	end := b.skip(b.start, digit)
	if end > b.start && !b.line.content && !b.list.open && (b.has(end, ".") || b.has(end, ")") || b.has(end, ":")) &&
		b.classAt(end+1)&(space|separator) != 0 && b.classAt(b.skip(end+1, space|separator))&(digit|opening|quote) != 0 {
		b.end, b.from, b.line.content = end+1, end+1, true
		return true
	}
	next := b.skip(b.end, space|separator|quote)
	inColumn := b.classAt(next) == digit && b.holds(b.end, next)&separator != 0 // so it is a cell
	return b.class == dash && !inColumn || b.text[b.start:b.end] == "%"
}

// addNumber adds a cell, and notes any comma before it that may belong to a number.
func (b *rowBuilder) addNumber() {
	r := &b.row
	if gap, group := b.text[r.end:b.start], b.end-b.start == 3; len(r.cells) > 0 && gap != "," {
		comma := strings.Contains(gap, ",")
		b.noComma, b.wideComma = b.noComma || !comma, b.wideComma || comma
	} else if len(r.cells) > 0 && (group || b.joined.end == 0) {
		b.joined, b.grouped, b.noComma = span{b.lastWord, b.end}, group, b.noComma || group && b.has(b.start, "0")
	}
	b.values, b.quoted = append(b.values, int32(b.valueOf(b.span))), b.quoted+1
	r.cells = b.values[len(b.values)-len(r.cells)-1:]
}

// endLine ends a row, unless an inner list wraps, and notes the gap that a line without words leaves.
func (b *rowBuilder) endLine() {
	start, content := b.lineStart, b.line.content
	b.line, b.lineStart = lineState{}, b.end
	if b.list.nested && b.list.open && b.row.words == 0 {
		return
	} else if content || b.list.nested {
		b.blankRows = 0
	} else if seen := b.holds(start, b.start); seen&dash != 0 && strings.Contains(b.text[start:b.start], "|") {
		b.underRule = true
	} else if seen&(dash|quote|equals) != 0 {
		b.gap = max(b.gap, fence)
	} else if seen&separator != 0 && b.symbolic && b.blankRows <= b.MaxSide {
		b.row.span, b.blankRows = point(b.start), b.blankRows+1 // whether blank cells count is for their sheet to say
	} else {
		b.gap = max(b.gap, blank)
	}
	b.endRow()
}

func (b *rowBuilder) endRow() {
	r, whole := &b.row, span{b.from, b.start}
	if b.from = b.end; r.end == 0 {
		return
	}
	betweenLists := b.list.continued && !r.inList && r.label == 0 && b.classAt(r.start) == letter && !r.mostlyNumbers()
	if !betweenLists {
		if b.noComma || b.wideComma && b.grouped {
			r.blame(b.joined)
		}
		if len(b.rows) == maxLines {
			b.fail(TooManyLines, point(r.start), 0, maxLines)
		}
		if !b.spaced {
			b.findColumns(r, whole)
		}
		r.gap, r.underRule, r.nested = b.gap, b.underRule, b.list.nested
		b.rows, b.gap, b.underRule = append(b.rows, *r), touching, false
		b.list.empty, b.list.continued = false, false
	}
	b.draft = draft{from: b.end}
}
