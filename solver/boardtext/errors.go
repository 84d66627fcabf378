package boardtext

import (
	"fmt"
	"strings"
	"unicode"

	"gridyard/solver/grid"
)

// The reasons to refuse a text. All but TextTooLong and NoBoard also fill Line and Column, which
// counts characters. Text is cut short, and then ends in an ellipsis, if it is long.
const (
	TextTooLong   grid.Code = "textTooLong"   // the text has Got bytes, more than Want
	TooManyBoards grid.Code = "tooManyBoards" // another board starts here, after Want boards
	NoBoard       grid.Code = "noBoard"       // the text is blank; no field is filled
	BadHeader     grid.Code = "badHeader"     // the line Text should be two numbers, rows and columns
	MissingRows   grid.Code = "missingRows"   // this header promises Want rows, and the text ends after Got
	ExtraRow      grid.Code = "extraRow"      // this row follows a board that has all its Want rows
	RaggedRow     grid.Code = "raggedRow"     // this row has Got numbers instead of Want
	NotANumber    grid.Code = "notANumber"    // Text is not a whole number
	OutOfRange    grid.Code = "outOfRange"    // the number Text is outside 0..Want
)

func textTooLong(bytes int) error {
	return &grid.Error{Code: TextTooLong, Got: bytes, Want: MaxBytes,
		Message: fmt.Sprintf("the text has %d bytes; the limit is %d", bytes, MaxBytes)}
}

func noBoard() error {
	return &grid.Error{Code: NoBoard, Message: "the text holds no board"}
}

func tooManyBoards(l line) error {
	return l.place(l.indent(), grid.Error{Code: TooManyBoards, Want: MaxBoards,
		Message: fmt.Sprintf("the text holds more than %d boards", MaxBoards)})
}

func badHeader(l line) error {
	text := excerpt(strings.TrimSpace(l.text))
	return l.place(l.indent(), grid.Error{Code: BadHeader, Text: text,
		Message: fmt.Sprintf("a board starts with two numbers, its rows and columns, not %q", text)})
}

func badSize(l line, side word, got, maxSide int) error {
	text := excerpt(side.text)
	return l.place(side.offset, grid.Error{Code: grid.BadSize, Got: got, Want: maxSide, Text: text,
		Message: fmt.Sprintf("a side of %s cells is outside 1 to %d", text, maxSide)})
}

func missingRows(header line, got, want int) error {
	return header.place(header.indent(), grid.Error{Code: MissingRows, Got: got, Want: want,
		Message: fmt.Sprintf("the text ends after %d of this board's %d rows", got, want)})
}

func extraRow(l line, want int) error {
	return l.place(l.indent(), grid.Error{Code: ExtraRow, Want: want,
		Message: fmt.Sprintf("the board has more rows than the %d in its header", want)})
}

// raggedRow points at the first number too many, or else at the place of the first that is missing.
func raggedRow(l line, got, want int) error {
	offset, index := len(strings.TrimRightFunc(l.text, unicode.IsSpace)), 0
	for w := range l.words() {
		if index++; index > want {
			offset = w.offset
			break
		}
	}
	return l.place(offset, grid.Error{Code: RaggedRow, Got: got, Want: want,
		Message: fmt.Sprintf("the row has a length of %d, not %d", got, want)})
}

func notANumber(l line, w word) error {
	text := excerpt(w.text)
	return l.place(w.offset, grid.Error{Code: NotANumber, Text: text,
		Message: fmt.Sprintf("%q is not a whole number", text)})
}

func outOfRange(l line, w word, maxValue int) error {
	text := excerpt(w.text)
	return l.place(w.offset, grid.Error{Code: OutOfRange, Text: text, Want: maxValue,
		Message: fmt.Sprintf("%s is outside 0 to %d", text, maxValue)})
}

// place locates err at a byte offset of the line.
func (l line) place(offset int, err grid.Error) error {
	err.Line, err.Column = l.number, l.column(offset)
	return &err
}

// excerpt shortens text to fit in a message.
func excerpt(text string) string {
	const maxCharacters = 24
	characters := 0
	for offset := range text {
		if characters++; characters > maxCharacters {
			return text[:offset] + "…"
		}
	}
	return text
}
