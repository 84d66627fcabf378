package ops

import (
	"errors"
	"iter"
	"slices"
	"testing"

	"gridyard/solver/grid"
)

type outliner func(replay) (iter.Seq[*outline], error)

func wholeOutline(t *testing.T, start outliner, r replay) *outline {
	t.Helper()
	outlines, err := start(r)
	if err != nil {
		t.Fatal(err)
	}
	for range outlines {
		break // stopping early must be safe, and leave no trace
	}
	news := slices.Collect(outlines)
	if first := slices.IndexFunc(news, func(o *outline) bool { return o != nil }); first != len(news)-1 {
		t.Fatalf("result %d of %d is the outline, want only the last", first+1, len(news))
	}
	return news[len(news)-1]
}

func openLab(side, k int) Puzzle {
	g := grid.New(side, side)
	g.Values[0], g.Values[len(g.Values)-1] = 2, 2
	return Puzzle{g, k}
}

func wantRefusal(t *testing.T, err error, code grid.Code, want int) {
	t.Helper()
	if refusal, ok := errors.AsType[*grid.Error](err); !ok || refusal.Code != code || refusal.Want != want {
		t.Errorf("got %#v, want %s with %d", err, code, want)
	}
}

func TestLabOutlineCountsSetsAndOrders(t *testing.T) {
	tiny := Puzzle{grid.Of([][]int32{{1, 0, 1}, {0, 0, 2}, {0, 2, 0}}), 3}
	for _, c := range []struct {
		replay                         replay
		trials, distinct, orders, best int
	}{
		{replay{tiny, false}, 10, 10, 60, 2},
		{replay{openLab(8, 3), false}, 37_820, 37_820, 226_920, 3},
		{replay{openLab(8, 3), true}, 226_920, 37_820, 226_920, 3},
	} {
		o := wholeOutline(t, outlineLab, c.replay)
		if o.Trials != c.trials || o.Distinct != c.distinct || o.Orders != c.orders || o.SolverWork >= o.Distinct {
			t.Errorf("got %d trials, %d sets, %d orders and work %d, want %+v", o.Trials, o.Distinct, o.Orders, o.SolverWork, c)
		}
		last, err := labStep(stepRequest{c.replay.Puzzle, c.replay.Variant, o.Checkpoints, o.Steps - 1})
		if err != nil || last.Kind != "end" || last.Best != c.best || last.Trials != c.trials {
			t.Errorf("ends with %+v, %v, want %d safe", last, err, c.best)
		}
	}
}

func TestSkippingTheTLoses(t *testing.T) {
	puzzle := Puzzle{Grid: grid.Of([][]int32{{9, 9, 9}, {1, 9, 1}})}
	for skipT, want := range map[bool]int{false: 36, true: 28} {
		o := wholeOutline(t, outlineTetromino, replay{puzzle, skipT})
		if last, err := tetrominoStep(stepRequest{puzzle, skipT, o.Checkpoints, o.Steps - 1}); err != nil || last.Best != want {
			t.Errorf("skipT %t ends with %+v, %v, want %d", skipT, last, err, want)
		}
	}
}

func TestManyImprovementsAreSampled(t *testing.T) {
	rising := Puzzle{Grid: grid.New(100, 100)}
	for index := range rising.Grid.Values {
		rising.Grid.Values[index] = int32(index)
	}
	o := wholeOutline(t, outlineTetromino, replay{Puzzle: rising})
	if count := len(o.Improvements); count < 2048 || count > 4096 || !slices.IsSorted(o.Improvements) {
		t.Fatalf("lists %d improvements, want 2,048 to 4,096 in order", count)
	}
	last, err := tetrominoStep(stepRequest{rising, false, o.Checkpoints, int(slices.Max(o.Improvements))})
	if err != nil || last.Kind != "improve" || last.Best != 9999+9998+9997+9996 {
		t.Errorf("the last improvement is %+v, %v", last, err)
	}
}

func TestReplayLimits(t *testing.T) {
	for _, c := range []struct {
		start  outliner
		replay replay
		code   grid.Code
		want   int
	}{
		{outlineLab, replay{openLab(8, 4), false}, "tooLongToWatch", 262_144},
		{outlineLab, replay{openLab(8, 62), false}, "tooLongToWatch", 262_144}, // one set, and 2⁶² unfinished ones
		{outlineLab, replay{openLab(9, 3), true}, "tooLongToWatch", 207_126},
		{outlineLab, replay{openLab(64, 64), true}, "tooLongToWatch", 4096},
		{outlineLab, replay{openLab(2, 3), false}, grid.NoPlacement, 3},
		{outlineTetromino, replay{Puzzle: Puzzle{Grid: grid.New(100, 101)}}, "tooLongToWatch", 10_000},
		{outlineTetromino, replay{Puzzle: Puzzle{Grid: grid.New(1, 3)}}, grid.NoPlacement, 4},
	} {
		_, err := c.start(c.replay)
		wantRefusal(t, err, c.code, c.want)
	}
	for _, r := range []replay{{Puzzle{grid.New(8, 8), 3}, true}, {openLab(9, 3), false}, {openLab(64, 1), false}} {
		if _, err := outlineLab(r); err != nil {
			t.Errorf("side %d, k %d: %v", r.Puzzle.Grid.Rows, r.Puzzle.K, err)
		}
	}
}

func TestBadStepRequests(t *testing.T) {
	puzzle := openLab(4, 3)
	o := wholeOutline(t, outlineLab, replay{Puzzle: puzzle})
	for _, index := range []int{-1, o.Steps} {
		_, err := labStep(stepRequest{puzzle, false, o.Checkpoints, index})
		wantRefusal(t, err, "badStep", o.Steps-1)
	}
	altered := slices.Clone(o.Checkpoints)
	altered[len(altered)/2]++
	for _, request := range []stepRequest{
		{puzzle, false, nil, 0},
		{puzzle, false, altered, 0},
		{puzzle, false, o.Checkpoints[:len(o.Checkpoints)-1], 0},
		{puzzle, true, o.Checkpoints, 0},
		{openLab(5, 3), false, o.Checkpoints, 0},
	} {
		_, err := labStep(request)
		wantRefusal(t, err, "badStep", 0)
	}
}
