// Package ops lists what the page can ask of Go: the operations that serve every problem, and each
// problem's own. It serves the page and is not a stable API.
package ops

import (
	"maps"

	"gridyard/solver/grid"
	"gridyard/solver/op"
	"gridyard/solver/problem"
	"gridyard/solver/problems"
)

//go:generate go run gridyard/scripts/generate ../..

// Solving returns the operations of the first wasm, by name.
func Solving() map[string]op.Operation {
	table := map[string]op.Operation{
		"text.read":  op.Ask(readText),
		"text.write": op.Ask(writeText),
		"warmUp":     op.Watch(warmUp),
		"answers":    op.Watch(answerAll),
	}
	for _, p := range problems.All {
		for name, operation := range p.Operations {
			table[p.ID+"."+name] = operation
		}
	}
	return table
}

// Checking returns the operations of the checker's wasm. The page knows them by their prefix.
func Checking() map[string]op.Operation {
	return map[string]op.Operation{
		"check.suite":  op.Ask(describeSuite),
		"check.own":    op.Ask(trialOf),
		"check.judge":  op.Ask(judge),
		"check.report": op.Ask(review),
		"check.begin":  op.Ask(beginExam),
		"check.resume": op.Ask(resumeExam),
	}
}

// All returns the operations of both.
func All() map[string]op.Operation {
	all := Solving()
	maps.Copy(all, Checking())
	return all
}

// A ProblemID is the ID of a problem in the list.
type ProblemID string

func (id ProblemID) find() (*problem.Record, error) {
	for _, p := range problems.All {
		if p.ID == string(id) {
			return p, nil
		}
	}
	return nil, &grid.Error{Code: op.BadArgument, Message: "no problem is named " + string(id)}
}
