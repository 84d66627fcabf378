//go:build js && wasm

package bridge

import (
	"iter"
	"testing"

	"github.com/hack-pad/safejs"

	"gridyard/solver/grid"
	"gridyard/solver/op"
)

type sample struct {
	Grid  grid.Grid
	Cells []grid.Cell
	Flag  bool
	Name  string
}

func count(limit int) (iter.Seq[*int], error) {
	return func(yield func(*int) bool) {
		for n := 1; n <= limit && yield(&n); n++ {
			if n == 2 {
				panic("two")
			}
		}
	}, nil
}

// evaluate runs JavaScript against a bridge with test operations, and returns the result as JSON.
func evaluate(t *testing.T) func(expression string) string {
	exports := must(newBridge(map[string]op.Operation{
		"echo":  op.Ask(func(s sample) (sample, error) { return s, nil }),
		"panic": op.Ask(func(n int) (int, error) { return 1 / n, nil }),
		"map":   op.Ask(func(int) (map[int]int, error) { return nil, nil }),
		"count": op.Watch(count),
	}).exports())
	return func(expression string) string {
		t.Helper()
		const prelude = `const good = {grid: {rows: 1, cols: 2, values: Int32Array.of(9, 7, -8).subarray(1)},
			cells: [{row: 0, col: 1}], flag: true, name: "연구소"};`
		function := must(safejs.MustGetGlobal("Function").New("go", prelude+"return JSON.stringify("+expression+")"))
		return must(must(function.Invoke(exports)).String())
	}
}

func TestValuesCrossBothWays(t *testing.T) {
	got := evaluate(t)(`(({grid, cells, flag, name}) => [grid.cols, [...grid.values], cells[0].col, flag, name])(go.call("echo", good).value)`)
	if want := `[2,[7,-8],1,true,"연구소"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFailedCallIsAnErrorAndTheNextOneWorks(t *testing.T) {
	run := evaluate(t)
	for call, want := range map[string]grid.Code{
		`go.call()`:                                         op.BadArgument,
		`go.call("echo")`:                                   op.BadArgument,
		`go.call("nothing", 1)`:                             op.BadArgument,
		`go.call(7, 1)`:                                     op.BadArgument,
		`go.call("echo", null)`:                             op.BadArgument,
		`go.call("echo", {...good, flag: 1})`:               op.BadArgument,
		`go.call("echo", {...good, name: 5})`:               op.BadArgument,
		`go.call("echo", {...good, cells: 1})`:              op.BadArgument,
		`go.call("echo", {...good, cells: Array(2 ** 31)})`: op.BadArgument,
		`go.call("echo", {...good, grid: {...good.grid, values: [1]}})`: op.BadArgument,
		`go.call("panic", NaN)`: op.BadArgument,
		`go.call("panic", 1.5)`: op.BadArgument,
		`go.call("panic", "1")`: op.BadArgument,
		`go.call("panic", 1n)`:  op.BadArgument,
		`go.advance(99)`:        op.BadArgument,
		`go.call(1n, 1)`:        op.Internal,
		`go.call("panic", 0)`:   op.Internal,
		`go.call("map", 0)`:     op.Internal,
	} {
		if got := run(call + ".error.code"); got != `"`+string(want)+`"` {
			t.Errorf("%s: got %s, want %s", call, got, want)
		}
		if got := run(`go.call("panic", 1).value`); got != "1" {
			t.Fatalf("after %s: got %s", call, got)
		}
	}
}

func TestJobsEndByFinishingPanickingOrCancelling(t *testing.T) {
	run := evaluate(t)
	for _, step := range [][2]string{
		{`[1, 5, 5].map((limit) => go.call("count", limit).value)`, `[1,2,3]`},
		{`[1, 2, 3].map((job) => go.advance(job).value.progress)`, `[1,1,1]`},
		{`go.advance(1).value.done`, `true`},
		{`[go.advance(2).value.progress, go.advance(2).error.code]`, `[2,"internal"]`},
		{`go.cancel(3)`, `{"value":null}`},
		{`[1, 2, 3].map((job) => go.advance(job).error.code)`, `["badArgument","badArgument","badArgument"]`},
	} {
		if got := run(step[0]); got != step[1] {
			t.Fatalf("%s: got %s, want %s", step[0], got, step[1])
		}
	}
}
