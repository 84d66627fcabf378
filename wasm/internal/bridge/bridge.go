//go:build js && wasm

// Package bridge carries calls between the page and Go. It sets one global, gridyard:
//
//	gridyard.call(name, args)  runs an operation; a long one returns the number of its job
//	gridyard.advance(job)      does a slice of that job's work: {done, progress}
//	gridyard.cancel(job)       drops the job
//
// Each returns {value} or {error}, and none throws.
package bridge

import (
	"errors"
	"fmt"
	"iter"
	"reflect"

	"github.com/hack-pad/safejs"

	"gridyard/solver/grid"
	"gridyard/solver/op"
)

type bridge struct {
	table   map[string]op.Operation
	jobs    map[int]job
	lastJob int
}

// A job is a long operation, paused between slices of its work.
type job struct {
	next func() (any, bool)
	stop func()
}

type slice struct {
	Done     bool
	Progress any // nil if there is nothing new
}

type handler func(args []safejs.Value) (any, error)

// Serve offers these operations to the page, for as long as the program lives.
func Serve(table map[string]op.Operation) {
	exports, err := newBridge(table).exports()
	if err == nil {
		err = safejs.Global().Set("gridyard", exports)
	}
	if err != nil {
		panic(err)
	}
	select {}
}

func newBridge(table map[string]op.Operation) *bridge {
	return &bridge{table: table, jobs: map[int]job{}}
}

func (b *bridge) exports() (safejs.Value, error) {
	functions := map[string]any{}
	for name, handle := range map[string]handler{"call": b.call, "advance": b.advance, "cancel": b.cancel} {
		function, err := safejs.FuncOf(guard(handle))
		if err != nil {
			return safejs.Undefined(), err
		}
		functions[name] = safejs.Unsafe(function.Value())
	}
	return safejs.ValueOf(functions)
}

// guard turns errors and panics into values: a panic that left a callback would end the program.
func guard(handle handler) func(safejs.Value, []safejs.Value) any {
	return func(_ safejs.Value, args []safejs.Value) (reply any) {
		defer func() {
			if cause := recover(); cause != nil {
				reply = failure(fmt.Errorf("panic: %v", cause))
			}
		}()
		value, err := handle(args)
		if err != nil {
			return failure(err)
		}
		return map[string]any{"value": encode(reflect.ValueOf(value))}
	}
}

func failure(err error) any {
	coded, ok := errors.AsType[*grid.Error](err)
	if !ok {
		coded = &grid.Error{Code: op.Internal, Message: err.Error()}
	}
	return map[string]any{"error": encode(reflect.ValueOf(coded))}
}

func (b *bridge) call(args []safejs.Value) (any, error) {
	var name string
	if err := decodeArgument(args, 0, &name); err != nil {
		return nil, err
	}
	operation, ok := b.table[name]
	if !ok {
		return nil, badArgument(fmt.Errorf("no operation is named %q", name))
	}
	input := reflect.New(operation.Args)
	if err := decodeArgument(args, 1, input.Interface()); err != nil {
		return nil, err
	}
	result, err := operation.Run(input.Elem().Interface())
	if err != nil || !operation.Long {
		return result, err
	}
	next, stop := iter.Pull(result.(iter.Seq[any]))
	b.lastJob++
	b.jobs[b.lastJob] = job{next, stop}
	return b.lastJob, nil
}

func (b *bridge) advance(args []safejs.Value) (any, error) {
	var id int
	if err := decodeArgument(args, 0, &id); err != nil {
		return nil, err
	}
	running, ok := b.jobs[id]
	if !ok {
		return nil, badArgument(fmt.Errorf("no job has the number %d", id))
	}
	delete(b.jobs, id) // a job that ends or panics stays deleted
	progress, more := running.next()
	if more {
		b.jobs[id] = running
	}
	return slice{Done: !more, Progress: progress}, nil
}

func (b *bridge) cancel(args []safejs.Value) (any, error) {
	var id int
	if err := decodeArgument(args, 0, &id); err != nil {
		return nil, err
	}
	if running, ok := b.jobs[id]; ok {
		delete(b.jobs, id)
		running.stop()
	}
	return nil, nil
}
