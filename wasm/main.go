//go:build js && wasm

// Command wasm is what a first visit loads: the solvers, the reader, Steps and Play.
package main

import (
	"gridyard/wasm/internal/bridge"
	"gridyard/wasm/ops"
)

func main() { bridge.Serve(ops.Solving()) }
