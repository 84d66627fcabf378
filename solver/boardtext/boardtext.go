// Package boardtext reads and writes boards in the classic text format: a line with the number of
// rows and the number of columns, then each row on a line of its own.
//
//	2 3
//	1 0 2
//	0 0 1
package boardtext

import (
	"strconv"

	"gridyard/solver/grid"
)

// The largest texts that [Read] accepts.
const (
	MaxBytes  = 16 << 20
	MaxBoards = 1000
)

// A Reading is what a text holds.
type Reading struct {
	Boards []grid.Grid // at least one, in the order of the text
}

// Read returns the boards that follow one another in text, in time linear in its length.
// Any white space may part the numbers; a line ends in LF, CRLF or CR; blank lines and a leading
// byte order mark are skipped. Anything else that is not a board within the limits is refused with
// a [*grid.Error] that has one of this package's codes, or [grid.BadSize] at the header's number.
func Read(text string, limits grid.Limits) (Reading, error) {
	if len(text) > MaxBytes {
		return Reading{}, textTooLong(len(text))
	}
	boards, err := assemble(newScanner(text), limits)
	return Reading{Boards: boards}, err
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
