package mistakes

import (
	"testing"

	"gridyard/solver/lab/textbook"
)

func TestTheRightProgramAgreesWithTheTextbook(t *testing.T) {
	for seed := range 360 {
		rows, cols := 3+seed%6, 3+seed/6%6
		g := scatter{seed, rows, cols, min(rows*cols-2, 3+seed%23), 2}.build()
		walls := seed / 36 % 4
		p := right()
		p.fewest, p.most = walls, walls
		if _, want := textbook.Solve(g, walls); p.output(g) != want {
			t.Fatalf("%d walls on %v: got %d, want %d", walls, g, p.output(g), want)
		}
	}
}
