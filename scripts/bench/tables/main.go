//go:build js

// Tables is the half of the benchmark that runs in wasm. Each table has a file, and a line below.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"syscall/js"
)

var tables = []struct {
	name  string
	print func()
}{
	{"lab", labTable},
	{"tetromino", tetrominoTable},
	{"growth", growthTable},
	{"size", sizeTable},
	{"walls", wallsTable},
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, table := range tables {
		names = append(names, table.name)
	}
	chosen := os.Args[1:]
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no table %q; choose from %v", name, names)
		}
	}
	fmt.Printf("Measured with %s in wasm, under Node %s.\n", runtime.Version(), js.Global().Get("process").Get("version"))
	for _, table := range tables {
		if len(chosen) == 0 || slices.Contains(chosen, table.name) {
			table.print()
		}
	}
}

// must ends the benchmark on an error, since no figure could then be trusted.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
