// Bench prints Gridyard's figures beside their goals, as Markdown tables. The page runs the
// solvers in wasm, so it compiles each folder of ./tables to wasm and runs that under Node.
//
// Usage, from the repository's root:
//
//	go run ./scripts/bench [table ...]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
)

func main() {
	log.SetFlags(0)
	if err := bench(os.Args[1:]); err != nil {
		log.Fatal("bench: ", err)
	}
}

func bench(chosen []string) error {
	dir, err := os.MkdirTemp("", "gridyard-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	programs, err := buildPrograms(dir)
	if err != nil {
		return err
	}

	var names []string
	for _, p := range programs {
		names = append(names, p.tables...)
	}
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			return fmt.Errorf("there is no table %q; choose from %v", name, names)
		}
	}
	if len(chosen) == 0 {
		chosen = names
	}

	nodeVersion, err := outputOf(exec.Command("node", "--version"))
	if err != nil {
		return err
	}
	fmt.Printf("Measured with %s in wasm, under Node %s.\n", runtime.Version(), nodeVersion)
	for _, p := range programs {
		if err := p.print(chosen); err != nil {
			return err
		}
	}
	return nil
}
