package boardtext

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner cuts a text into lines. It knows nothing of boards.
type scanner struct {
	toLF    string // what is left before the next LF, which a lone CR may cut into several lines
	afterLF string
	number  int
}

func newScanner(text string) *scanner { return &scanner{afterLF: strings.TrimPrefix(text, "\uFEFF")} }

// next returns the next line that is not blank.
func (s *scanner) next() (l line, ok bool) {
	for s.toLF != "" || s.afterLF != "" {
		if s.toLF == "" {
			s.toLF, s.afterLF, _ = strings.Cut(s.afterLF, "\n")
		}
		s.number++
		l.number = s.number
		l.text, s.toLF, _ = strings.Cut(s.toLF, "\r")
		if l.indent() < len(l.text) {
			return l, true
		}
	}
	return line{}, false
}

// done reports whether only blank lines are left. It looks ahead on a copy of the scanner.
func (s scanner) done() bool {
	_, more := s.next()
	return !more
}

// A line is one line of the text, without its ending.
type line struct {
	number int // from 1
	text   string
}

// A word is a run of characters between white space.
type word struct {
	offset int // in bytes, from the start of its line
	text   string
}

// indent returns the byte offset of the first word.
func (l line) indent() int { return len(l.text) - len(strings.TrimLeftFunc(l.text, unicode.IsSpace)) }

// column turns a byte offset into a count of characters from 1.
func (l line) column(offset int) int { return utf8.RuneCountInString(l.text[:offset]) + 1 }

// words yields the words from left to right.
func (l line) words() iter.Seq[word] {
	return func(yield func(word) bool) {
		start := 0
		for offset, character := range l.text {
			if unicode.IsSpace(character) {
				if start < offset && !yield(word{start, l.text[start:offset]}) {
					return
				}
				start = offset + utf8.RuneLen(character)
			}
		}
		if start < len(l.text) {
			yield(word{start, l.text[start:]})
		}
	}
}
