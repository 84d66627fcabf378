// Package op describes a function that the page can call. It is plain Go: the bridge carries
// arguments and results across by their types, and scripts/generate writes the same types for
// TypeScript. It serves the page and is not a stable API.
package op

import (
	"iter"
	"reflect"
	"strings"

	"gridyard/solver/grid"
)

// The causes that the bridge adds.
const (
	BadArgument grid.Code = "badArgument" // the caller broke an operation's types
	Internal    grid.Code = "internal"    // a bug in Go, such as a panic
)

// An Operation is a function that the page can call.
type Operation struct {
	Args, Result reflect.Type
	Long         bool // Run returns an iter.Seq[any] of results, nil where nothing is new
	Run          func(args any) (any, error)
}

// Ask describes an operation that answers at once.
func Ask[A, R any](run func(A) (R, error)) Operation {
	return Operation{Args: reflect.TypeFor[A](), Result: reflect.TypeFor[R](),
		Run: func(args any) (any, error) { return run(args.(A)) }}
}

// Watch describes an operation that works in slices. Each slice yields its news, or nil.
func Watch[A, R any](start func(A) (iter.Seq[*R], error)) Operation {
	return Operation{Args: reflect.TypeFor[A](), Result: reflect.TypeFor[R](), Long: true,
		Run: func(args any) (any, error) {
			results, err := start(args.(A))
			return iter.Seq[any](func(yield func(any) bool) {
				results(func(result *R) bool { return yield(result) })
			}), err
		}}
}

// FieldName returns what JavaScript calls a struct's field.
func FieldName(field reflect.StructField) string {
	return strings.ToLower(field.Name[:1]) + field.Name[1:]
}
