//go:build js

package harness

import (
	"log"
	"runtime"
	"slices"
	"syscall/js"
	"time"

	"gridyard/solver/grid"
)

const (
	rounds    = 7
	batchTime = 100 * time.Millisecond
)

// A Work is one call of what is measured. It returns its answer.
type Work func() int

// A Baseline is another way to the same answer, which we mean to beat Goal times over.
type Baseline struct {
	Name string
	Goal float64
	Run  Work
}

// A Cost is what one call takes.
type Cost struct {
	Time  time.Duration
	Bytes int // allocated by Go
}

// Measure returns each work's median batch. The works take turns, so that a busy spell on the
// machine falls on all of them, and the first turn only warms up the optimiser.
func Measure(works ...Work) []Cost {
	batches := make([][]Cost, len(works))
	for range 1 + rounds {
		for i, run := range works {
			batches[i] = append(batches[i], batch(run))
		}
	}
	medians := make([]Cost, len(works))
	for i := range works {
		warm := batches[i][1:]
		slices.SortFunc(warm, func(a, b Cost) int { return int(a.Time - b.Time) })
		medians[i] = warm[rounds/2]
	}
	return medians
}

// batch repeats run for at least batchTime. It doubles the calls between looks at the clock,
// which would otherwise outweigh a short call.
func batch(run Work) Cost {
	runtime.GC()
	calls, startBytes, start := 0, allocated(), CPUTime()
	for more := 1; CPUTime()-start < batchTime; more = calls {
		for range more {
			run()
		}
		calls += more
	}
	return Cost{(CPUTime() - start) / time.Duration(calls), (allocated() - startBytes) / calls}
}

func CPUTime() time.Duration {
	usage := js.Global().Get("process").Call("cpuUsage")
	return time.Duration(usage.Get("user").Int()+usage.Get("system").Int()) * time.Microsecond
}

func allocated() int {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.TotalAlloc)
}

func mustAgree(b Baseline, ours int) {
	if theirs := b.Run(); theirs != ours {
		log.Fatalf("%s answers %d, and we answer %d", b.Name, theirs, ours)
	}
}

// Int32Array hands a board to a baseline in JavaScript.
func Int32Array(board grid.Grid) js.Value {
	values := js.Global().Get("Int32Array").New(len(board.Values))
	for index, value := range board.Values {
		values.SetIndex(index, value)
	}
	return values
}
