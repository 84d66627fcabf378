package check

import (
	"strconv"
	"strings"
)

// An Ending is how a run came to its end.
type Ending string

// The endings.
const (
	Finished    Ending = "finished"
	Threw       Ending = "error"
	Exited      Ending = "exit" // with a code other than 0
	OutOfStack  Ending = "stack"
	OutOfMemory Ending = "memory"
	Flooded     Ending = "flooded"
	TimedOut    Ending = "timedOut"
	Lacking     Ending = "unsupported" // the runner lacks something that the program uses
)

// A Result is what a program did on one board.
type Result struct {
	Ending Ending
	Output string
	Error  string // the language's message, the exit code, or what the runner lacks
	Line   int    // from 1, or 0 if unknown
	Micros int
}

// A place is where an answer can stand among debugging prints. The likeliest come first.
type place int

const (
	lastLoneNumber place = iota // on a line of its own
	firstLoneNumber
	lastWord
	firstWord
	places
)

// A run is a trial with its result, and what the output has in each place.
type run struct {
	Trial
	Result
	words [places]string
	extra bool // it printed more than one word
}

func newRun(trial Trial, result Result) run {
	r := run{Trial: trial, Result: result}
	words := strings.Fields(result.Output)
	if len(words) == 0 {
		return r
	}
	r.extra = len(words) > 1
	first, last := words[0], words[len(words)-1]
	r.words = [places]string{lastLoneNumber: last, lastWord: last, firstWord: first}
	for line := range strings.Lines(result.Output) {
		if _, ok := number(strings.TrimSpace(line)); ok {
			r.words[lastLoneNumber] = strings.TrimSpace(line)
			if r.words[firstLoneNumber] == "" {
				r.words[firstLoneNumber] = r.words[lastLoneNumber]
			}
		}
	}
	return r
}

// number reads a whole number as a judge would have it: 027 and 27.0 are not 27.
func number(word string) (int, bool) {
	value, err := strconv.Atoi(word)
	return value, err == nil && strconv.Itoa(value) == word
}

func (r run) rightAt(at place) bool {
	return r.Ending == Finished && r.words[at] == strconv.Itoa(r.Expected)
}

// answerPlace returns the place that is right most often. One output cannot tell: a debugging
// print may happen to be the answer.
func answerPlace(runs []run) (best place) {
	var right [places]int
	for at := range places {
		for _, r := range runs {
			if r.extra && r.rightAt(at) {
				right[at]++
			}
		}
		if right[at] > right[best] {
			best = at
		}
	}
	return best
}
