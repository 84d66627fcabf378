// Package problem says what Gridyard needs to know of a problem.
// It serves the page and is not a stable API.
package problem

import (
	"iter"

	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/op"
)

// A Record is one problem, as the bridge, the generator and the test pack see it.
type Record struct {
	// ID names the problem in links, in storage, in the page and in the test pack.
	ID             string
	Limits         grid.Limits
	MaxK, ClassicK int

	// Search yields the best value so far and a bound on it, and nothing if there is no answer.
	Search func(Puzzle) iter.Seq2[int, int]
	// WarmUp does about a millisecond of the work that an edit or an import waits for.
	WarmUp func(round int)
	// Operations are the problem's own. The page calls each as "ID.name".
	Operations map[string]op.Operation
	Extras

	// Title names the problem in the test pack's README, in English and Korean.
	Title string
	// ClassNames are the lower-case words by which the pack's Check.java knows a solution's class.
	ClassNames []string
}

// Extras are what the first wasm does without. They are methods because the linker drops a method
// that is never called, but keeps a function in a field.
type Extras interface {
	Checker() check.Problem
	// Constants are what the page must know before the wasm has loaded.
	Constants() map[string]any
}

// A Puzzle is a board and its number of new walls, which is 0 in a problem without walls.
type Puzzle struct {
	Grid grid.Grid
	K    int
}
