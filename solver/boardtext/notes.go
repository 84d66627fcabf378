package boardtext

// A NoteKind names a way in which a text could have been read differently.
type NoteKind string

// The choices that [Read] reports.
const (
	NoHeader    NoteKind = "noHeader"    // no line gives a size, so all Count rows from Line on are cells
	SizeLine    NoteKind = "sizeLine"    // Line is as wide as the rows under it, and was taken as their size
	ThirdNumber NoteKind = "thirdNumber" // Count headers have a third number, ignored as someone's answer
	SplitDigits NoteKind = "splitDigits" // Count runs of digits were read as rows, a cell to a digit
	SkippedRows NoteKind = "skippedRows" // Count lines of numbers belong to no board
	TableLabels NoteKind = "tableLabels" // the table at Line has labels, which are not cells
	JoinedRows  NoteKind = "joinedRows"  // the gap above Line was not taken as the end of a board
	BlankCells  NoteKind = "blankCells"  // Count rows of a sheet have blank cells, which were read as 0
	SplitLine   NoteKind = "splitLine"   // the cells of Count boards stood on one line each, and were cut into rows by their size
)

// A Note says which way was taken where a text could be read in two.
type Note struct {
	Kind        NoteKind
	Line, Count int // the first line concerned, from 1, and how many are
}

// note adds count lines, from the one at offset on, to the only note of its kind.
func (p *parser) note(kind NoteKind, offset, count int) {
	for i := range p.Notes {
		if p.Notes[i].Kind == kind {
			p.Notes[i].Count += count
			return
		}
	}
	line, _ := p.position(offset)
	p.Notes = append(p.Notes, Note{kind, line, count})
}
