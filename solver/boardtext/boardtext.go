// Package boardtext reads and writes boards in the classic text format: a line with the number of
// rows and the number of columns, then each row on a line of its own.
//
//	2 3
//	1 0 2
//	0 0 1
package boardtext

import (
	"strconv"
	"strings"

	"gridyard/solver/grid"
)

// The largest texts that [Read] accepts.
const (
	MaxBytes  = 16 << 20
	MaxBoards = 1000
	maxLines  = 500_000   // that hold a word or a number
	maxWords  = 2_100_000 // outside lines of plain numbers: enough for two of the largest boards
)

// A Reading is what a text holds.
type Reading struct {
	Boards []grid.Grid // at least one, in the order of the text
	Notes  []Note      // at most one of each kind
}

// Read returns the boards in text, in time linear in its length. It follows three rules:
//
//  1. Decoration is set aside: spaces, brackets, quotes, separators and comment marks.
//  2. A line "N M" over N rows of M numbers is a board. What lies between boards is skipped.
//  3. Only if there is no such board do the rows form one without a header.
//
// What is nearly a board, or could be either of two, is refused with a [*grid.Error] that has one
// of this package's codes, or [grid.BadSize].
func Read(text string, limits grid.Limits) (Reading, error) {
	if len(text) > MaxBytes {
		return Reading{}, textTooLong(len(text))
	}
	r := newReader(text, limits)
	if offset := strings.IndexByte(text, 0); offset >= 0 {
		return Reading{}, r.notText(offset)
	}
	err := r.read()
	if r.lines > maxLines && r.line.end > 0 {
		err = r.tooManyLines(r.line.span)
	} else if r.wordsMet > maxWords {
		err = r.tooManyWords(span{start: r.offset})
	}
	if err != nil {
		return Reading{}, err
	}
	return r.Reading, nil
}

// Write returns g in the classic format, with single spaces and a newline after every line.
func Write(g grid.Grid) string {
	text := make([]byte, 0, 4*len(g.Values)+16)
	text = append(text, strconv.Itoa(g.Rows)+" "+strconv.Itoa(g.Cols)+"\n"...)
	for row := range g.Rows {
		for col, value := range g.Values[row*g.Cols:][:g.Cols] {
			if col > 0 {
				text = append(text, ' ')
			}
			text = strconv.AppendInt(text, int64(value), 10)
		}
		text = append(text, '\n')
	}
	return string(text)
}
