// Package problems lists Gridyard's problems. It serves the page and is not a stable API.
package problems

import (
	lab "gridyard/solver/lab/record"
	"gridyard/solver/problem"
	tetromino "gridyard/solver/tetromino/record"
)

// All feeds the bridge, the generator and the test pack.
var All = []*problem.Record{
	&lab.Record,
	&tetromino.Record,
}
