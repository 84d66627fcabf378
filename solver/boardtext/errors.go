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
	NoBoard       grid.Code = "noBoard"       // the text has no rows; no field is filled
	BadHeader     grid.Code = "badHeader"     // the line Text should be two numbers, rows and columns
	MissingRows   grid.Code = "missingRows"   // this header promises Want rows, and the board ends after Got
	ExtraRow      grid.Code = "extraRow"      // this row follows a board that has all its Want rows
	RaggedRow     grid.Code = "raggedRow"     // this row has Got numbers instead of Want
	NotANumber    grid.Code = "notANumber"    // Text is not a whole number
	OutOfRange    grid.Code = "outOfRange"    // the number Text is outside 0..Want
	NotText       grid.Code = "notText"       // a NUL or an undecodable character stands here, as a wrong encoding leaves
	UnclearComma  grid.Code = "unclearComma"  // Text, such as 1,000, could be one number or several
	StrayRow      grid.Code = "strayRow"      // the line Text looks like a row, but belongs to no board
	UnclearLabels grid.Code = "unclearLabels" // this table's first row or column could be labels or cells
	EmptyCell     grid.Code = "emptyCell"     // the cell before this one is empty
	TooManyLines  grid.Code = "tooManyLines"  // this line comes after Want others that are not blank
	TooManyWords  grid.Code = "tooManyWords"  // more than Want words and decorated numbers come before here
)

func textTooLong(bytes int) error {
	return &grid.Error{Code: TextTooLong, Got: bytes, Want: MaxBytes,
		Message: fmt.Sprintf("the text has %d bytes; the limit is %d", bytes, MaxBytes)}
}

func (r *reader) noBoard() error {
	if offset := strings.IndexRune(r.text, unicode.ReplacementChar); offset >= 0 {
		return r.notText(offset)
	}
	return &grid.Error{Code: NoBoard, Message: "the text holds no board"}
}

func (r *reader) notText(offset int) error {
	return r.place(span{start: offset}, grid.Error{Code: NotText, Message: "a character is unreadable; save the text as UTF-8"})
}

func (r *reader) tooManyBoards(at span) error {
	return r.place(at, grid.Error{Code: TooManyBoards, Want: MaxBoards,
		Message: fmt.Sprintf("the text holds more than %d boards", MaxBoards)})
}

func (r *reader) tooManyLines(at span) error {
	return r.place(at, grid.Error{Code: TooManyLines, Want: maxLines,
		Message: fmt.Sprintf("the text has more than %d lines", maxLines)})
}

func (r *reader) tooManyWords(at span) error {
	return r.place(at, grid.Error{Code: TooManyWords, Want: maxWords,
		Message: fmt.Sprintf("the text has more than %d words and numbers", maxWords)})
}

func (r *reader) badHeader(at span) error {
	text := r.excerpt(at)
	return r.place(at, grid.Error{Code: BadHeader, Text: text,
		Message: fmt.Sprintf("a board starts with two numbers, its rows and columns, not %q", text)})
}

func (r *reader) badSize(at span, got int) error {
	return r.place(at, grid.Error{Code: grid.BadSize, Got: got, Want: r.limits.MaxSide,
		Message: fmt.Sprintf("a side of %d cells is outside 1 to %d", got, r.limits.MaxSide)})
}

func (r *reader) missingRows(at span, got, want int) error {
	return r.place(at, grid.Error{Code: MissingRows, Got: got, Want: want,
		Message: fmt.Sprintf("the board ends after %d of its %d rows", got, want)})
}

func (r *reader) extraRow(at span, want int) error {
	return r.place(at, grid.Error{Code: ExtraRow, Want: want,
		Message: fmt.Sprintf("the board has more rows than the %d in its header", want)})
}

func (r *reader) strayRow(at span) error {
	text := r.excerpt(at)
	return r.place(at, grid.Error{Code: StrayRow, Text: text,
		Message: fmt.Sprintf("%q looks like a row, but belongs to no board", text)})
}

func (r *reader) unclearLabels(at span) error {
	return r.place(at, grid.Error{Code: UnclearLabels,
		Message: "the first row or column could be labels or cells"})
}

func (r *reader) emptyCell(at span) error {
	return r.place(at, grid.Error{Code: EmptyCell,
		Message: "the cell before this one is empty"})
}

func (r *reader) outOfRange(at span) error {
	text := r.excerpt(at)
	return r.place(at, grid.Error{Code: OutOfRange, Text: text, Want: r.limits.MaxValue,
		Message: fmt.Sprintf("%s is outside 0 to %d", text, r.limits.MaxValue)})
}

// raggedRow points at the first number too many, or else at the end of the row.
func (r *reader) raggedRow(l *line, got, want int) error {
	at := span{start: l.end}
	if want < len(l.cells) {
		at.start = int(l.cells[want].start)
	}
	return r.place(at, grid.Error{Code: RaggedRow, Got: got, Want: want,
		Message: fmt.Sprintf("the row has a length of %d, not %d", got, want)})
}

// flawed names the first thing in a line that is not a cell.
func (r *reader) flawed(o *outline) error {
	text := r.excerpt(o.flaw)
	if offset := strings.IndexRune(text, unicode.ReplacementChar); offset >= 0 {
		return r.notText(o.flaw.start + offset)
	}
	if o.commaFlaw {
		return r.place(o.flaw, grid.Error{Code: UnclearComma, Text: text,
			Message: fmt.Sprintf("%q could be one number or several", text)})
	}
	if size, negative := strings.CutPrefix(text, "-"); negative && size != "" && strings.Trim(size, "0123456789") == "" {
		return r.outOfRange(o.flaw)
	}
	return r.place(o.flaw, grid.Error{Code: NotANumber, Text: text,
		Message: fmt.Sprintf("%q is not a whole number", text)})
}

// place locates err at the start of a span.
func (r *reader) place(at span, err grid.Error) error {
	err.Line, err.Column = r.position(at.start)
	return &err
}

// position turns an offset into a line and a count of characters, both from 1.
func (r *reader) position(offset int) (line, column int) {
	line, column = 1, 1
	previous := rune(0)
	for _, c := range strings.TrimPrefix(r.text[:offset], "\uFEFF") {
		switch {
		case c == '\n' && previous == '\r':
		case c == '\n', c == '\r':
			line, column = line+1, 1
		default:
			column++
		}
		previous = c
	}
	return line, column
}

// excerpt returns a span of the text, shortened to fit in a message.
func (r *reader) excerpt(at span) string {
	text := r.text[at.start:at.end]
	const maxCharacters = 24
	characters := 0
	for offset := range text {
		if characters++; characters > maxCharacters {
			return text[:offset] + "…"
		}
	}
	return text
}
