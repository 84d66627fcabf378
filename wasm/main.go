//go:build js && wasm

// Command wasm is the bridge between the page and the solvers. It sets one global, gridyard:
//
//	gridyard.call(name, args)  runs an operation; a long one returns the number of its job
//	gridyard.advance(job)      does a slice of that job's work: {done, progress}
//	gridyard.cancel(job)       drops the job
//
// Each returns {value} or {error}, and none throws.
package main

import (
	"github.com/hack-pad/safejs"

	"gridyard/wasm/ops"
)

func main() {
	exports, err := newBridge(ops.Table).exports()
	if err == nil {
		err = safejs.Global().Set("gridyard", exports)
	}
	if err != nil {
		panic(err)
	}
	select {} // the callbacks live as long as the program
}
