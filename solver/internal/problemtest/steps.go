package problemtest

import (
	"errors"
	"iter"
	"slices"
	"testing"

	"gridyard/solver/grid"
	"gridyard/solver/internal/replay"
	"gridyard/solver/internal/steps"
)

// WholeOutline runs a replay to its end.
func WholeOutline(t *testing.T, start func(steps.Replay) (iter.Seq[*replay.Outline], error), r steps.Replay) *replay.Outline {
	t.Helper()
	outlines, err := start(r)
	if err != nil {
		t.Fatal(err)
	}
	for range outlines {
		break // stopping early must be safe, and leave no trace
	}
	news := slices.Collect(outlines)
	if first := slices.IndexFunc(news, func(o *replay.Outline) bool { return o != nil }); first != len(news)-1 {
		t.Fatalf("result %d of %d is the outline, want only the last", first+1, len(news))
	}
	return news[len(news)-1]
}

// WantRefusal fails the test unless err has this code and this Want.
func WantRefusal(t *testing.T, err error, code grid.Code, want int) {
	t.Helper()
	if refusal, ok := errors.AsType[*grid.Error](err); !ok || refusal.Code != code || refusal.Want != want {
		t.Errorf("got %#v, want %s with %d", err, code, want)
	}
}
