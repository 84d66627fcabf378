// Package ops lists what the page can ask of Go: the operations that serve every problem, and each
// problem's own. It serves the page and is not a stable API.
package ops

import (
	"gridyard/solver/grid"
	"gridyard/solver/op"
	"gridyard/solver/problem"
	"gridyard/solver/problems"
)

//go:generate go run gridyard/scripts/generate ../..

// Table holds every operation by name.
var Table = withProblems(map[string]op.Operation{
	"text.read":  op.Ask(readText),
	"text.write": op.Ask(writeText),
	"warmUp":     op.Watch(warmUp),
	"answers":    op.Watch(answerAll),

	"check.suite":    op.Ask(describeSuite),
	"check.case":     op.Ask(suiteCase),
	"check.own":      op.Ask(ownTrial),
	"check.smaller":  op.Ask(simplerBoard),
	"check.diagnose": op.Ask(diagnose),
})

func withProblems(table map[string]op.Operation) map[string]op.Operation {
	for _, p := range problems.All {
		for name, operation := range p.Operations {
			table[p.ID+"."+name] = operation
		}
	}
	return table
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
