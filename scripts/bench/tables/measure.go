//go:build js

package main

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

// A work is one call of what is measured. It returns its answer.
type work func() int

// A baseline is another way to the same answer, which we mean to beat goal times over.
type baseline struct {
	name string
	goal float64
	run  work
}

// A cost is what one call takes.
type cost struct {
	time  time.Duration
	bytes int // allocated by Go
}

// measure returns each work's median batch. The works take turns, so that a busy spell on the
// machine falls on all of them, and the first turn only warms up the optimiser.
func measure(works ...work) []cost {
	batches := make([][]cost, len(works))
	for range 1 + rounds {
		for i, run := range works {
			batches[i] = append(batches[i], batch(run))
		}
	}
	medians := make([]cost, len(works))
	for i := range works {
		warm := batches[i][1:]
		slices.SortFunc(warm, func(a, b cost) int { return int(a.time - b.time) })
		medians[i] = warm[rounds/2]
	}
	return medians
}

// batch repeats run for at least batchTime. It doubles the calls between looks at the clock,
// which would otherwise outweigh a short call.
func batch(run work) cost {
	runtime.GC()
	calls, startBytes, start := 0, allocated(), cpuTime()
	for more := 1; cpuTime()-start < batchTime; more = calls {
		for range more {
			run()
		}
		calls += more
	}
	return cost{(cpuTime() - start) / time.Duration(calls), (allocated() - startBytes) / calls}
}

func cpuTime() time.Duration {
	usage := js.Global().Get("process").Call("cpuUsage")
	return time.Duration(usage.Get("user").Int()+usage.Get("system").Int()) * time.Microsecond
}

func allocated() int {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.TotalAlloc)
}

func mustAgree(b baseline, ours int) {
	if theirs := b.run(); theirs != ours {
		log.Fatalf("%s answers %d, and we answer %d", b.name, theirs, ours)
	}
}

// int32Array hands a board to a baseline in JavaScript.
func int32Array(board grid.Grid) js.Value {
	values := js.Global().Get("Int32Array").New(len(board.Values))
	for index, value := range board.Values {
		values.SetIndex(index, value)
	}
	return values
}
