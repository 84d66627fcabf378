package model

// Containers for the inner loops. Go's WebAssembly takes every jump through a table, so a bounds check
// or an append costs more than the work beside it. These compile to code without a jump, and for the
// same reason the hottest loops over a neighbourhood are written out.

// MaxNodes is enough for a board of 64 × 64: None takes the place of a virus.
const MaxNodes = 1 << 12

// A Table has an entry for every node of any graph. Indexed by At, it needs no bounds check.
type Table[T any] = [MaxNodes]T

// At returns the index of v in a Table.
func (v Node) At() uint { return uint(v) % MaxNodes }

// A List holds fewer than MaxNodes items.
type List[T any] struct {
	Len   int
	items Table[T]
}

// All returns the items, oldest first.
func (l *List[T]) All() []T { return l.items[:l.Len] }

// At returns item i.
func (l *List[T]) At(i int) T { return l.items[uint(i)%MaxNodes] }

// Add appends an item.
func (l *List[T]) Add(item T) { l.AddIf(true, item) }

// AddIf appends an item if it is wanted.
func (l *List[T]) AddIf(wanted bool, item T) {
	l.items[uint(l.Len)%MaxNodes] = item
	l.Len += Count(wanted)
}

// Count returns 1 for true and 0 for false, without a jump.
func Count(b bool) int {
	if b {
		return 1
	}
	return 0
}
