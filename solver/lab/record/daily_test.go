package record

import (
	"testing"

	"gridyard/solver/internal/problemtest"
	"gridyard/solver/internal/steps"
	"gridyard/solver/lab"
	"gridyard/solver/lab/internal/bitboard"
	"gridyard/solver/problem"
)

func TestDailyPuzzles(t *testing.T) {
	problemtest.Days{
		Daily: Record.Operations["daily"], Bests: countBests,
		Replay: func(p problem.Puzzle) error {
			_, err := outline(steps.Replay{Puzzle: p})
			return err
		},
		// Released puzzles: never edit these.
		Frozen: map[int]string{
			-3: "3 0010000 0000000 1100110 2000000 0100000 0010000 0110020",
			1:  "2 201000 001102 000000 011101 001000 000000",
			4:  "3 0001000 0001000 0001000 1101010 0200011 0000000 0100002",
			7:  "4 02000000 00010010 00010200 10011101 00002100 00100100 00101100 00000000",
		},
		Digest: 0x4a3afaced5332045,
	}.Test(t)
}

// countBests tries every set of walls.
func countBests(p problem.Puzzle) (bests int) {
	cells := func(value int) (set bitboard.Set) {
		for _, c := range p.Grid.Find(value) {
			set |= bitboard.At(c.Row, c.Col)
		}
		return set
	}
	viruses, most := cells(lab.Virus), 0
	var build func(empty, sites bitboard.Set, left int)
	build = func(empty, sites bitboard.Set, left int) {
		if left > 0 {
			for wall := range sites.Each() {
				sites &^= wall
				build(empty&^wall, sites, left-1)
			}
		} else if safe := empty.Spared(viruses).Count(); safe > most {
			most, bests = safe, 1
		} else if safe == most {
			bests++
		}
	}
	build(cells(lab.Empty), cells(lab.Empty), p.K)
	return bests
}
