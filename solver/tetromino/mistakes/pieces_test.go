package mistakes

import (
	"math/rand/v2"
	"testing"

	"gridyard/solver/grid"
)

func plainBestTried(g grid.Grid, pieces []piece, tries filter) (best int) {
	for index := range pieces {
		for at := range g.Values {
			p, corner, sum := &pieces[index], g.CellAt(at), 0
			if corner.Row+p.rows > g.Rows || corner.Col+p.cols > g.Cols || !tries(g, p, corner) {
				continue
			}
			for _, cell := range p.cells {
				sum += g.At(grid.Cell{Row: corner.Row + cell.Row, Col: corner.Col + cell.Col})
			}
			best = max(best, sum)
		}
	}
	return best
}

func TestBestTriedAgreesWithBruteForce(t *testing.T) {
	pieces, random := allPieces(), rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		g := noise(4+random.IntN(3), 4+random.IntN(3), 2+random.IntN(8), random)
		for _, o := range append(omissions, omission{MissesOrientation, pieces[round%len(pieces)].allOthers}) {
			if got, want := bestTried(g, pieces, o.tries), plainBestTried(g, pieces, o.tries); got != want {
				t.Fatalf("%s on %v: got %d, want %d", o.kind, g, got, want)
			}
		}
	}
}

func TestMirrorImagesLeanApart(t *testing.T) {
	pieces, leans := allPieces(), ""
	for index := range pieces[7:] {
		leans += map[bool]string{true: "<", false: ">"}[pieces[7+index].leansLeft()]
	}
	// S Z S Z, then L J J L J L L J, in the order of shapes.Orientations.
	if want := "<><>" + "><<><>><"; leans != want {
		t.Errorf("got %s, want %s", leans, want)
	}
}
