// Bench prints Gridyard's figures beside their goals, as Markdown tables. The page runs the
// solvers in wasm, so it compiles ./tables to wasm and runs that under Node.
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
	"path/filepath"
	"strings"

	"gridyard/scripts/internal/site"
)

func main() {
	log.SetFlags(0)
	if err := bench(os.Args[1:]); err != nil {
		log.Fatal("bench: ", err)
	}
}

func bench(tables []string) error {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	dir, err := os.MkdirTemp("", "gridyard-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	wasm := filepath.Join(dir, "tables.wasm")
	if err := site.BuildWasm("./scripts/bench/tables", wasm); err != nil {
		return err
	}
	glue := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js")
	// All wasm is optimised before it starts, so that nobody is charged for compiling.
	return run(exec.Command("node", append([]string{"--no-liftoff", "--no-wasm-lazy-compilation", "scripts/bench/host.mjs", glue, wasm}, tables...)...))
}

func run(command *exec.Cmd) error {
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s: %w", command.Args[0], err)
	}
	return nil
}
