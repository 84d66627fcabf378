package textbook

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/replay"
	"gridyard/solver/tetromino"
)

func scores(step Step) bool { return step.Kind == Compare || step.Kind == Improve }

// straight describes every step of one run that never resumes.
func straight(w *watcher) (steps []Step, improvements []int32) {
	trials := 0
	w.Run(nil, func(replay.Event) bool {
		step := w.describe()
		if scores(step) {
			trials++
		}
		if step.Kind == Improve {
			improvements = append(improvements, int32(len(steps)))
		}
		step.Index, step.Trials = len(steps), trials
		steps = append(steps, step)
		return true
	})
	next := len(steps) - 1
	for index := range slices.Backward(steps) {
		if steps[index].NextTrial = next; scores(steps[index]) {
			next = index
		}
	}
	return steps, improvements
}

func TestStepsOnDemandEqualOneStraightRun(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 2))
	for round := range 30 {
		g, skipT := grid.New(2+random.IntN(3), 2+random.IntN(3)), round%2 == 1
		for index := range g.Values {
			g.Values[index] = random.Int32N(4)
		}
		r, w, err := newReplay(g, skipT)
		if err != nil {
			t.Fatal(err)
		}
		steps, improvements := straight(w)
		r.Interval = 1 + random.IntN(4)
		news := slices.Collect(r.Outline(replay.Outline{}))
		outline, last := news[len(news)-1], steps[len(steps)-1]
		if outline.Steps != len(steps) || outline.Trials != last.Trials || !slices.Equal(outline.Improvements, improvements) {
			t.Fatalf("%v: outline %+v, want %d steps and improvements %v", g, outline, len(steps), improvements)
		}
		result, _ := tetromino.Solve(g)
		best := slices.IndexFunc(result.ByShape, func(p tetromino.Placement) bool { return !skipT || p.Shape != tetromino.T })
		if last.Kind != End || last.Best != result.ByShape[best].Sum {
			t.Fatalf("%v: ends with %+v, want %+v", g, last, result.ByShape[best])
		}
		distinct := map[tetromino.Placement]bool{}
		for index, want := range steps {
			if got, err := StepAt(g, skipT, outline.Checkpoints, index); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%v, skipT %t:\n got %+v, %v\nwant %+v", g, skipT, got, err, want)
			}
			if scores(want) {
				piece, err := tetromino.Place(g, want.Cells)
				if err != nil || piece.Sum != want.Sums[3] || want.BuildingT != (piece.Shape == tetromino.T) {
					t.Fatalf("%v: %+v disagrees with %+v, %v", g, want, piece, err)
				}
				distinct[piece] = true
			}
		}
		if !skipT && len(distinct) != placements(g) {
			t.Fatalf("%v: met %d pieces, but counts %d", g, len(distinct), placements(g))
		}
	}
}
