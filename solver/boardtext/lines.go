package boardtext

// A span is a part of the text, in bytes.
type span struct{ start, end int }

// A gap is what parts a line from the one before it.
type gap uint8

const (
	touching gap = iota
	blank        // an empty line
	fence        // a rule or a code fence
	listEnd      // the end of a list of lists
)

// An outline is what is known of a line without its values.
type outline struct {
	span           // from its first word to its last
	gap       gap  // above it
	underRule bool // a Markdown table's rule lies above it
	indent    int  // separators before its first word
	hole      span // the first number that follows an empty cell

	numbers         int // whole numbers without a sign
	nearNumbers     int // such as -1 and 1.5
	words           int // all else
	longWords       int // words of more than one ASCII character
	label           int // how many of them all make up an opening label, such as "Case 1:"
	opensWithNumber bool
	digits          int // in the whole line
	digitRuns       int
	second          int  // the second number, which in a header is the width
	flaw            span // the first thing that is not a whole number
	commaFlaw       bool // the flaw is a comma that may group thousands
}

// A line is what could be one row: a line of the text, an inner list or a quoted row.
type line struct {
	outline
	cells []cell // its numbers, up to a few more than any row can have
}

// A cell is a whole number and its offset in the text.
type cell struct{ value, start int32 }

func (o *outline) length() int { return o.numbers + o.nearNumbers + o.words }

// clean reports whether the line holds only whole numbers.
func (o *outline) clean() bool { return o.numbers > 0 && o.flaw.end == 0 }

// single reports whether the line is one whole number: a count, an answer or a run of digits.
func (o *outline) single() bool { return o.numbers == 1 && o.clean() }

// mostlyNumbers reports whether the line could be a row of some board, perhaps a damaged one.
func (o *outline) mostlyNumbers() bool {
	numeric := o.numbers + o.nearNumbers
	return numeric >= 2 && numeric > o.words
}

// A shape is the way in which a board's rows are written.
type shape struct {
	cols   int
	packed bool // as runs of digits
}

// resembles reports whether the line is a row of this shape, or so near to one that it is no note.
func (o *outline) resembles(s shape) bool {
	numeric, length := o.numbers+o.nearNumbers, o.length()
	switch {
	case s.packed:
		return o.mostlyNumbers() || 2*o.digits >= s.cols && (length == 1 || o.digits >= s.cols)
	case o.mostlyNumbers() && length >= s.cols-1, s.cols > 1 && max(numeric, o.digitRuns-2*o.words) >= s.cols:
		return true
	case length == 1 && s.cols > 1:
		return o.digitRuns == s.cols
	}
	return length == s.cols && numeric > 0 && (o.opensWithNumber || o.longWords == 0 || numeric > 1 && 2*numeric >= length)
}

// resemblesHeader reports whether the line is a damaged header over rows of this width.
func (o *outline) resemblesHeader(cols int) bool {
	if o.numbers >= 2 && o.numbers <= 3 && o.second == cols && (o.opensWithNumber || o.words <= 1) {
		return true
	}
	length := o.length()
	return length >= 2 && length <= 3 && o.words < length && o.longWords == 0
}

// countsUp reports whether the line is 0 1 2… or 1 2 3…, as labels are.
func (l *line) countsUp() bool {
	for i, c := range l.cells {
		if c.value != l.cells[0].value+int32(i) {
			return false
		}
	}
	return l.clean() && l.numbers > 1 && l.cells[0].value <= 1
}
