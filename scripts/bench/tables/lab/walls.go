//go:build js

package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"gridyard/scripts/bench/harness"
	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

const (
	boardFolder = "scripts/bench/boards"
	timeLimit   = 20 * time.Second
	glanceTime  = 2 * time.Second
)

// A trial is one large Laboratory, named FAMILY-SIDE-kWALLS.txt, and how our search fared on it.
type trial struct {
	name     string
	board    grid.Grid
	k        int
	time     time.Duration // timeLimit if unproved
	best     lab.Result
	atGlance int // the best found within glanceTime
}

func wallsTable() {
	optimum := knownAnswers()
	runTrials(boardFolder + "/twenty") // only to warm up the optimiser
	twenty := runTrials(boardFolder + "/twenty")
	suite := runTrials(boardFolder)

	harness.PrintHead("Large Laboratories, beside HiGHS", "Board", "Answer", "`lab.Search`", "HiGHS", "Our speed")
	logSpeed, slowest := 0.0, math.Inf(1)
	for _, t := range suite {
		if t.best.Safe > optimum[t.name] || t.best.Bound < optimum[t.name] {
			log.Fatalf("%s: %d to %d does not hold the known answer %d", t.name, t.best.Safe, t.best.Bound, optimum[t.name])
		}
		theirs := timeHighs(t, optimum[t.name])
		speed := harness.Ratio(theirs, t.time)
		logSpeed, slowest = logSpeed+math.Log(speed), min(slowest, speed)
		harness.PrintRow(t.name, fmt.Sprint(optimum[t.name]), limited(t.time), limited(theirs), harness.Times(speed))
	}

	harness.PrintHead("Large Laboratories, in sum", "Measure", "Result", "Goal")
	mean := math.Exp(logSpeed / float64(len(suite)))
	harness.PrintRow("Geometric mean against HiGHS", harness.Times(mean), harness.Verdict("at least 150×", mean >= 150))
	harness.PrintRow("Worst board against HiGHS", harness.Times(slowest), harness.Verdict("at least 1×", slowest >= 1))
	printProved(suite, 100*time.Millisecond, 17)
	printProved(suite, time.Second, 25)
	printProved(suite, 10*time.Second, 26)
	slices.SortFunc(twenty, func(a, b trial) int { return int(a.time - b.time) })
	median, worst := twenty[len(twenty)/2].time, twenty[len(twenty)-1].time
	harness.PrintRow("20 × 20, K = 10, median", harness.Milliseconds(median), harness.Verdict("at most 20 ms", median <= 20*time.Millisecond))
	harness.PrintRow("20 × 20, K = 10, worst", harness.Milliseconds(worst), harness.Verdict("at most 100 ms", worst <= 100*time.Millisecond))
	for _, t := range suite {
		if share := 100 * t.atGlance / optimum[t.name]; t.time > 10*time.Second {
			harness.PrintRow(t.name+", share of the optimum in 2 s", fmt.Sprint(share, "%"), harness.Verdict("at least 90%", share >= 90))
		}
	}
}

func runTrials(folder string) (trials []trial) {
	for _, path := range harness.Must(filepath.Glob(folder + "/*.txt")) {
		t := trial{name: strings.TrimSuffix(filepath.Base(path), ".txt")}
		t.board = harness.Must(boardtext.Read(string(harness.Must(os.ReadFile(path))), lab.Limits())).Boards[0]
		harness.Must(fmt.Sscanf(t.name[strings.LastIndex(t.name, "-"):], "-k%d", &t.k))
		start := harness.CPUTime()
		for t.best = range harness.Must(lab.Search(t.board, t.k)) {
			if t.time = min(harness.CPUTime()-start, timeLimit); t.time <= glanceTime {
				t.atGlance = t.best.Safe
			} else if t.time == timeLimit {
				break
			}
		}
		trials = append(trials, t)
	}
	return trials
}

func timeHighs(t trial, optimum int) time.Duration {
	values, start := harness.Int32Array(t.board), harness.CPUTime()
	infected := js.Global().Call("solveWithHighs", values, t.board.Cols, t.k, timeLimit.Seconds()).Int()
	if infected < 0 {
		return timeLimit
	}
	// The model may leave walls unbuilt, but only where it can protect every cell.
	if safe := len(t.board.Find(lab.Empty)) - t.k - infected; safe != optimum {
		log.Fatalf("%s: HiGHS answers %d, and the known answer is %d", t.name, safe, optimum)
	}
	return min(harness.CPUTime()-start, timeLimit)
}

func printProved(suite []trial, within time.Duration, goal int) {
	proved := 0
	for _, t := range suite {
		if t.time <= within {
			proved++
		}
	}
	harness.PrintRow(fmt.Sprintf("Proved in %g s", within.Seconds()), fmt.Sprintf("%d of %d", proved, len(suite)),
		harness.Verdict(fmt.Sprint("at least ", goal), proved >= goal))
}

func limited(d time.Duration) string {
	if d == timeLimit {
		return "unproved"
	}
	return harness.Milliseconds(d)
}

func knownAnswers() map[string]int {
	answers := map[string]int{}
	for line := range strings.Lines(string(harness.Must(os.ReadFile(boardFolder + "/answers.tsv")))) {
		var name string
		var answer int
		if _, err := fmt.Sscan(line, &name, &answer); err == nil {
			answers[strings.TrimSuffix(name, ".txt")] = answer
		}
	}
	return answers
}
