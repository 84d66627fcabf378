package boardtext

import (
	"strconv"
	"strings"
)

// A span is a part of the plain text, in bytes.
type span struct{ start, end int }

func point(offset int) span { return span{offset, offset} }

// A class is a set of the parts that characters play.
type class uint16

const (
	digit, letter, dash, symbol class = 1 << 0, 1 << 1, 1 << 2, 1 << 3 // make up words
	space, separator, mark      class = 1 << 4, 1 << 5, 1 << 6         // lie between tokens
	newline, rowBreak, quote    class = 1 << 7, 1 << 8, 1 << 9
	opening, closing, equals    class = 1 << 10, 1 << 11, 1 << 12
	inWord                            = digit | letter | dash | symbol
)

var classes = func() (classes [256]class) {
	for c := range classes {
		classes[c] = letter
	}
	for kind, characters := range map[class]string{
		digit: "0123456789", dash: "-+_~:", symbol: "!$%&.<?@^" + string(unreadable), space: " ", separator: ",;|\t",
		mark: `#/*>\`, newline: "\n\r", rowBreak: string(softLine), quote: "\"'`", opening: "([{", closing: ")]}", equals: "=",
	} {
		for _, c := range characters {
			classes[c] = kind
		}
	}
	return classes
}()

// holds returns the classes of the characters from start to end.
//
//go:noinline
func (s *source) holds(start, end int) (all class) {
	for _, c := range []byte(s.text[start:end]) {
		all |= classes[c]
	}
	return all
}

// classAt returns the class of the byte at offset. The text ends in newlines.
func (s *source) classAt(offset int) class {
	if offset >= len(s.text) {
		return newline
	}
	return classes[s.text[offset]]
}

// skip returns the end of the run of these classes at offset.
//
//go:noinline
func (s *source) skip(offset int, run class) int {
	for offset < len(s.text) && classes[s.text[offset]]&run != 0 {
		offset++
	}
	return offset
}

func (s *source) has(at int, prefix string) bool { return strings.HasPrefix(s.text[at:], prefix) }

// A token is a word, a label such as (row), a line ending, a quote, a bracket or an equals sign.
type token struct {
	span
	class class // of all its characters, so that a whole number's is just digit
}

// scan returns the token after previous. A remark at the end of a line is part of the line's ending.
func (s *source) scan(previous token) token {
	start := s.skip(previous.end, space|separator)
	for s.classAt(start) == mark && !s.opensRemark(start, previous) {
		if end := s.skip(start+2, space|digit); s.has(start, "/*") && end-start <= len("/* 99 ") && s.has(end, "*/") {
			start = end // a row's number
		}
		start = s.skip(start+1, space|separator)
	}
	switch first := s.classAt(start); {
	case first == newline, first == mark, previous.class == closing && (s.has(start, "<-") || s.has(start, "←")):
		end := s.skip(start, ^newline)
		if s.has(end, "\r\n") {
			end++
		}
		return token{span{start, end + 1}, newline}
	case first&inWord != 0:
		end := s.skip(start, inWord)
		// An index, as in board[4][5], is part of its name.
		for named := s.holds(start, end)&letter != 0; named && s.has(end, "[") && s.classAt(s.skip(end+1, inWord)) == closing; {
			end = s.skip(s.skip(end+1, inWord)+1, inWord)
		}
		return token{span{start, end}, s.holds(start, end) & inWord}
	case s.has(start, "("):
		if end := s.skip(start+1, letter|space); s.has(end, ")") && s.holds(start, end)&letter != 0 {
			return token{span{start, end + 1}, space}
		}
	}
	return token{span{start, start + 1}, s.classAt(start)}
}

// opensRemark reports whether a comment starts at offset. One that fills its line may hold a row, and is no remark.
func (s *source) opensRemark(offset int, previous token) bool {
	hash := s.has(offset, "#") && (previous.class == closing || s.classAt(s.skip(offset+1, space)) == letter)
	return previous.class&(inWord|space|quote|closing) != 0 && (hash || s.has(offset, "//"))
}

// valueOf reads digits. The value stops at the largest int32, so that it cannot wrap into range.
func (s *source) valueOf(digits span) int {
	value, _ := strconv.ParseInt(s.text[digits.start:digits.end], 10, 32)
	return int(value)
}

// cellAt finds a row's index-th run of digits, as rows keep only values. Past the last, it returns the row's end.
func (s *source) cellAt(r *row, index int) (at span) {
	for at = point(r.start); index >= 0 && at.start < r.end; index-- {
		at.start = min(s.skip(at.end, ^digit), r.end)
		at.end = s.skip(at.start, digit)
	}
	return at
}
