package site

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

func compileWasm() ([]byte, error) {
	const target = "dist/solver.wasm"
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", target, "./wasm"); err != nil {
		return nil, err
	}
	return os.ReadFile(target)
}

// goTool runs the go command for the wasm target and returns what it prints.
func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
