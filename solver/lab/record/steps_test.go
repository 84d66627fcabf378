package record

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/problemtest"
	"gridyard/solver/internal/steps"
	"gridyard/solver/problem"
)

func openLab(side, k int) problem.Puzzle {
	g := grid.New(side, side)
	g.Values[0], g.Values[len(g.Values)-1] = 2, 2
	return problem.Puzzle{Grid: g, K: k}
}

func TestOutlineCountsSetsAndOrders(t *testing.T) {
	tiny := problem.Puzzle{Grid: grid.Of([][]int32{{1, 0, 1}, {0, 0, 2}, {0, 2, 0}}), K: 3}
	for _, c := range []struct {
		replay                         steps.Replay
		trials, distinct, orders, best int
	}{
		{steps.Replay{Puzzle: tiny}, 10, 10, 60, 2},
		{steps.Replay{Puzzle: openLab(8, 3)}, 37_820, 37_820, 226_920, 3},
		{steps.Replay{Puzzle: openLab(8, 3), Variant: true}, 226_920, 37_820, 226_920, 3},
	} {
		o := problemtest.WholeOutline(t, outline, c.replay)
		if o.Trials != c.trials || o.Distinct != c.distinct || o.Orders != c.orders || o.SolverWork >= o.Distinct {
			t.Errorf("got %d trials, %d sets, %d orders and work %d, want %+v", o.Trials, o.Distinct, o.Orders, o.SolverWork, c)
		}
		last, err := step(steps.StepRequest{Puzzle: c.replay.Puzzle, Variant: c.replay.Variant, Checkpoints: o.Checkpoints, Index: o.Steps - 1})
		if err != nil || last.Kind != "end" || last.Best != c.best || last.Safe != c.best || len(last.Rounds) == 0 || last.Trials != c.trials {
			t.Errorf("ends with %+v, %v, want %d safe", last, err, c.best)
		}
	}
}

func TestReplayLimits(t *testing.T) {
	for _, c := range []struct {
		replay steps.Replay
		code   grid.Code
		want   int
	}{
		{steps.Replay{Puzzle: openLab(8, 4)}, "tooLongToWatch", 524_288},
		{steps.Replay{Puzzle: openLab(8, 62)}, "tooLongToWatch", 524_288}, // one set, and 2⁶² unfinished ones
		{steps.Replay{Puzzle: openLab(9, 3), Variant: true}, "tooManyOrders", 414_252},
		{steps.Replay{Puzzle: openLab(64, 64), Variant: true}, "tooLongToWatch", 8192},
		{steps.Replay{Puzzle: openLab(2, 3)}, grid.NoPlacement, 3},
	} {
		_, err := outline(c.replay)
		problemtest.WantRefusal(t, err, c.code, c.want)
	}
	for _, r := range []steps.Replay{{Puzzle: problem.Puzzle{Grid: grid.New(8, 8), K: 3}, Variant: true}, {Puzzle: openLab(9, 3)}, {Puzzle: openLab(64, 1)}} {
		if _, err := outline(r); err != nil {
			t.Errorf("side %d, k %d: %v", r.Puzzle.Grid.Rows, r.Puzzle.K, err)
		}
	}
}

func TestEveryNewPuzzleCanBeReplayed(t *testing.T) {
	for rank := range 3 {
		for seed := range uint64(30) {
			if _, err := outline(steps.Replay{Puzzle: newPuzzle(rank, seed)}); err != nil {
				t.Errorf("level %d, seed %d: %v", rank, seed, err)
			}
		}
	}
	// No seed makes a roomier board than the hardest level's with only its viruses and two walls.
	roomiest := newPuzzle(2, 0)
	clear(roomiest.Grid.Values)
	copy(roomiest.Grid.Values, []int32{2, 2, 2, 1, 1})
	if _, err := outline(steps.Replay{Puzzle: roomiest}); err != nil {
		t.Error(err)
	}
}

func TestBadStepRequests(t *testing.T) {
	small := openLab(4, 3)
	o := problemtest.WholeOutline(t, outline, steps.Replay{Puzzle: small})
	for _, index := range []int{-1, o.Steps} {
		_, err := step(steps.StepRequest{Puzzle: small, Checkpoints: o.Checkpoints, Index: index})
		problemtest.WantRefusal(t, err, "badStep", o.Steps-1)
	}
	altered := slices.Clone(o.Checkpoints)
	altered[len(altered)/2]++
	for _, request := range []steps.StepRequest{
		{Puzzle: small},
		{Puzzle: small, Checkpoints: altered},
		{Puzzle: small, Checkpoints: o.Checkpoints[:len(o.Checkpoints)-1]},
		{Puzzle: small, Variant: true, Checkpoints: o.Checkpoints},
		{Puzzle: openLab(5, 3), Checkpoints: o.Checkpoints},
	} {
		_, err := step(request)
		problemtest.WantRefusal(t, err, "badStep", 0)
	}
}
