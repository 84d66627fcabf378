package problemtest

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"gridyard/solver/check"
	"gridyard/solver/grid"
)

// A Checker is a problem's suite and wrong solvers, with what it takes to test them.
type Checker struct {
	check.Problem
	Frozen   string // the suite's counts and checksum
	Textbook func(grid.Grid) ([]grid.Cell, int)
	// Larger draws a board of more than 25 cells, often classic and often not square.
	Larger func(*rand.Rand) grid.Grid
	// Untrapped is a mistake that only the largest boards show, if there is one.
	Untrapped check.MistakeKind
}

// Test checks the suite, the naming of mistakes and the shrinking of boards.
func (p Checker) Test(t *testing.T) {
	t.Run("the suite is frozen", p.testFrozen)
	t.Run("cases are classic and agree with the textbook", p.testCases)
	t.Run("each mistake is named as itself alone", p.testNaming)
	t.Run("nothing is guessed", p.testNoGuessing)
	t.Run("one stray failure is no pattern", p.testStrayFailure)
	t.Run("boards beyond the classic limits are no evidence", p.testBeyondClassic)
	t.Run("every mistake is caught and shrunk", p.testShrinking)
	t.Run("candidates are classic and strictly simpler", p.testCandidates)
	t.Run("each mistake has a ready-shrunk trap", p.testReadyShrunk)
}

// People keep the test pack and paste its case numbers back, so no board may change or move.
func (p Checker) testFrozen(t *testing.T) {
	sum := crc32.NewIEEE()
	for index := range p.Count() {
		fmt.Fprintln(sum, p.Case(index))
	}
	if got := fmt.Sprintf("%d cases, %d traps, %08x", p.Count(), p.Traps, sum.Sum32()); got != p.Frozen {
		t.Errorf("got %s, want %s", got, p.Frozen)
	}
}

func (p Checker) testCases(t *testing.T) {
	seen := map[string]bool{}
	for index := range p.Count() {
		c := p.Case(index)
		if _, want := p.Textbook(c.Grid); c.Expected != want || !p.Classic(c.Grid) {
			t.Errorf("case %d: expects %d for %d, classic %t", index, c.Expected, want, p.Classic(c.Grid))
		}
		text := fmt.Sprint(c.Grid)
		if seen[text] {
			t.Errorf("case %d repeats a board", index)
		}
		seen[text] = true
	}
}
