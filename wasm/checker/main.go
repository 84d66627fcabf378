//go:build js && wasm

// Command checker judges programs. It loads with Check code, in a worker of its own.
package main

import (
	"gridyard/wasm/internal/bridge"
	"gridyard/wasm/ops"
)

func main() { bridge.Serve(ops.Checking()) }
