package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gridyard/scripts/internal/site"
)

// A program is one folder of tables, compiled to wasm.
type program struct {
	glue, folder, wasm string
	tables             []string
}

// buildPrograms compiles every folder of tables into dir, and asks each for its tables' names.
func buildPrograms(dir string) ([]program, error) {
	goroot, err := outputOf(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	mains, err := filepath.Glob("scripts/bench/tables/*/main.go")
	if err != nil {
		return nil, err
	}
	var programs []program
	for _, source := range mains {
		p := program{glue: filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"), folder: filepath.Dir(source)}
		p.wasm = filepath.Join(dir, filepath.Base(p.folder)+".wasm")
		if err := site.BuildWasm("./"+p.folder, p.wasm); err != nil {
			return nil, err
		}
		names, err := outputOf(exec.Command("node", p.hostArguments()...))
		if err != nil {
			return nil, err
		}
		p.tables = strings.Fields(names)
		programs = append(programs, p)
	}
	return programs, nil
}

func (p program) hostArguments() []string {
	return []string{"scripts/bench/host.mjs", p.glue, p.folder, p.wasm}
}

// print prints those of the chosen tables that p has.
func (p program) print(chosen []string) error {
	if !slices.ContainsFunc(p.tables, func(name string) bool { return slices.Contains(chosen, name) }) {
		return nil
	}
	// All wasm is optimised before it starts, so that nobody is charged for compiling.
	eager := []string{"--no-liftoff", "--no-wasm-lazy-compilation"}
	node := exec.Command("node", slices.Concat(eager, p.hostArguments(), chosen)...)
	node.Stdout, node.Stderr = os.Stdout, os.Stderr
	if err := node.Run(); err != nil {
		return fmt.Errorf("%s: %w", p.folder, err)
	}
	return nil
}

func outputOf(command *exec.Cmd) (string, error) {
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command.Args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
