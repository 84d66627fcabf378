package problemtest

import (
	"fmt"
	"hash/fnv"
	"strings"
	"testing"

	"gridyard/solver/internal/play"
	"gridyard/solver/op"
	"gridyard/solver/problem"
)

// The days that are tested, which begin before the first puzzle.
const firstDay, lastDay = -13, 350

// Days is one problem's daily puzzle, and what has been released of it.
type Days struct {
	Daily op.Operation
	// Bests counts the best placements by plain exhaustive search.
	Bests func(problem.Puzzle) int
	// Replay returns the error with which Steps refuses the puzzle, if it does.
	Replay func(problem.Puzzle) error
	Frozen map[int]string // by number: K, then the rows
	Digest uint64         // of every tested day
}

// Test checks a year of puzzles.
func (d Days) Test(t *testing.T) {
	digest, seen := fnv.New64a(), map[string]bool{}
	for number := firstDay; number <= lastDay; number++ {
		made, err := d.Daily.Run(play.DailyRequest{Number: number})
		if err != nil {
			t.Fatal(err)
		}
		p := made.(problem.Puzzle)
		text := spell(p)
		digest.Write([]byte(text))
		if want, ok := d.Frozen[number]; ok && text != want {
			t.Errorf("puzzle %d is %q, but was released as %q", number, text, want)
		}
		if bests, err := d.Bests(p), d.Replay(p); bests != 1 || err != nil || seen[text] {
			t.Errorf("puzzle %d, %s: %d best placements, repeated %v, replay %v", number, text, bests, seen[text], err)
		}
		seen[text] = true
	}
	if digest.Sum64() != d.Digest {
		t.Errorf("released puzzles have changed: their digest is %#x", digest.Sum64())
	}
}

func spell(p problem.Puzzle) string {
	var text strings.Builder
	fmt.Fprint(&text, p.K)
	for index, value := range p.Grid.Values {
		if index%p.Grid.Cols == 0 {
			text.WriteByte(' ')
		}
		fmt.Fprint(&text, value)
	}
	return text.String()
}
