package boardtext

import "unicode"

// A class is the part that a character plays in a text.
type class uint8

const (
	symbol class = iota // the classes up to invisible make up words
	digit
	letter
	dash      // draws rules, such as ---- and +==+
	invisible // has no width, so it neither parts words nor spoils them
	space
	newline
	separator // parts the cells of a table
	quote
	opening
	closing
	mark // starts or ends a comment
	backslash
	equals
)

var asciiClasses = func() (classes [128]class) {
	for kind, characters := range [...]string{
		digit: "0123456789", dash: "-+_~:", space: " \v\f", newline: "\n\r", separator: ",;|\t",
		quote: "\"'`", opening: "([{", closing: ")]}", mark: "#/*>", backslash: `\`, equals: "=",
	} {
		for _, c := range characters {
			classes[c] = class(kind)
		}
	}
	for c := 'a'; c <= 'z'; c++ {
		classes[c], classes[c-'a'+'A'] = letter, letter
	}
	return classes
}()

// classifyWide returns the class of a character beyond ASCII, and the ASCII one it stands for, if any.
func classifyWide(c rune) (rune, class) {
	switch {
	case '가' <= c && c <= '힣':
		return c, letter
	case '！' <= c && c <= '～':
		c -= '！' - '!'
		return c, asciiClasses[c]
	case c == '、':
		return ',', separator
	case c == '│', c == '┃', c == '║':
		return '|', separator
	case '─' <= c && c <= '╿', c == '–', c == '—', c == '−':
		return '-', dash
	case '〈' <= c && c <= '】': // five pairs of brackets
		return c, opening + class(c-'〈')%2
	case '‘' <= c && c <= '‟', c == '«', c == '»':
		return '"', quote
	case c == '\u0085', c == '\u2028', c == '\u2029':
		return '\n', newline
	case c == '\u00a0', c == '\u1680', '\u2000' <= c && c <= '\u200a', c == '\u202f', c == '\u205f', c == '\u3000',
		c == '\u2800', c == '\u3164': // blogs also pad with the blank Braille and Hangul characters
		return ' ', space
	case c == '\u00ad', c == '\u180e', '\u200b' <= c && c <= '\u200f', '\u202a' <= c && c <= '\u202e',
		'\u2060' <= c && c <= '\u2069', c == '\ufeff':
		return c, invisible
	case c == unicode.ReplacementChar:
		return c, symbol
	}
	return c, letter
}
