package boardtext

// A gap is what parts a row from the one before it.
type gap uint8

const (
	touching gap = iota
	blank        // an empty line
	fence        // a rule or a code fence
	listEnd      // the end of a list of lists
)

// A row is what could be one row of a board: a line of the text, an inner list or a quoted string.
// One that holds words instead is a title, an answer or some other prose.
type row struct {
	span          // from its first word to its last
	cells []int32 // its whole numbers
	flaw  span    // the first thing in it that is no whole number

	nearNumbers, words int
	longWords          int // of more than one byte, unlike the x of a mistyped cell
	label              int // how many of them all make up an opening label, such as "Case 1:"
	digits, digitRuns  int

	before, holes, after int    // blank cells before, among and after its numbers
	separator            string // that parts all its cells, if it is a table's row

	gap             gap  // above it
	underRule       bool // a Markdown table's rule lies above it
	inList, nested  bool // it ends at a closing bracket; its list lies within another
	afterCode       bool // words stand before it on its line, as in "dx = "
	opensWithNumber bool
	commented       bool // its line opens with # or //
	filled          bool // its blank cells have been read as 0
	setAside        bool // it was numbers, in code
}

// blame records the first flaw of a row.
func (r *row) blame(flaw span) {
	if r.flaw.end == 0 {
		r.flaw = flaw
	}
}

func (r *row) numeric() int { return len(r.cells) + r.nearNumbers }
func (r *row) length() int  { return r.numeric() + r.words }
func (r *row) width() int   { return r.before + len(r.cells) + r.holes + r.after }

// clean reports whether the row holds only whole numbers.
func (r *row) clean() bool { return len(r.cells) > 0 && r.flaw.end == 0 }

// labelled reports whether the row is a label, and then only whole numbers.
func (r *row) labelled() bool { return r.label > 0 && r.length() == r.label+len(r.cells) }

// single reports whether the row is one whole number: a count, an answer or a run of digits.
func (r *row) single() bool { return len(r.cells) == 1 && r.clean() }

// mostlyNumbers reports whether the row could belong to some board, perhaps a damaged one.
func (r *row) mostlyNumbers() bool { return r.numeric() >= 2 && r.numeric() > r.words }

// promises reports whether the row's second number is cols, as in the size of a board so wide.
func (r *row) promises(cols int) bool {
	return (len(r.cells) == 2 || len(r.cells) == 3) && int(r.cells[1]) == cols
}

// countUp reports whether every step-th value counts up from 0 or 1, as labels do.
func countUp(values []int32, step int) bool {
	for i := step; i < len(values); i += step {
		if values[i] != values[i-step]+1 {
			return false
		}
	}
	return len(values) > step && values[0] <= 1
}

// numbersColumns reports whether the row labels the columns of the next, after an empty corner.
func (r *row) numbersColumns(next *row) bool {
	return r.before > next.before && len(next.cells) == len(r.cells)+1 && next.cells[0] <= 1 && countUp(r.cells, 1)
}

// A shape is the way in which a board's rows are written.
type shape struct {
	cols   int
	packed bool // as runs of digits
}

// resembles reports whether the row has this shape, or so nearly that it must not be skipped as prose.
func (r *row) resembles(s shape) bool {
	numeric, length := r.numeric(), r.length()
	switch {
	case s.packed:
		return r.mostlyNumbers() || 2*r.digits >= s.cols && (length == 1 || r.digits >= s.cols)
	case r.mostlyNumbers() && length >= s.cols-1, s.cols > 1 && max(numeric, r.digitRuns-2*r.words) >= s.cols:
		return true
	case length == 1 && s.cols > 1: // joined by an unknown separator, as in 1-0-2
		return r.digitRuns == s.cols
	}
	return length == s.cols && numeric > 0 && (r.opensWithNumber || r.longWords == 0 || numeric > 1 && 2*numeric >= length)
}

// rowAt returns rows[i], or an empty row far from all others if there is none.
func rowAt(rows []row, i int) *row {
	if i < 0 || i >= len(rows) {
		return &noRow
	}
	return &rows[i]
}

var noRow = row{gap: listEnd}

// isProse reports whether the row is words, and not a damaged row of this shape.
func (r *row) isProse(s shape) bool {
	mistypedRun := r.length() == 1 && 2*r.digits > max(s.cols, 2)
	return r.words > 0 && !r.mostlyNumbers() && !r.resembles(s) && !mistypedRun
}

// resemblesHeader reports whether the row is a damaged header over rows of this width.
func (r *row) resemblesHeader(cols int) bool {
	mistyped := (r.length() == 2 || r.length() == 3) && r.words < r.length() && r.longWords == 0
	return mistyped || r.promises(cols) && (r.opensWithNumber || r.words <= 1)
}
