package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
)

// notices gathers the licence of everything that the site ships.
func notices() ([]byte, error) {
	safejs, err := goTool("list", "-m", "-f", "{{.Dir}}", "github.com/hack-pad/safejs")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	for _, part := range []struct{ name, licence string }{
		{"Gridyard", "LICENSE"},
		// Packaged Go toolchains often leave the licence out of GOROOT, so a copy is kept here.
		{"Go (runtime, standard library and wasm_exec.js)", "scripts/internal/site/licences/go.txt"},
		{"safejs", filepath.Join(safejs, "LICENSE")},
		{"Preact", "web/node_modules/preact/LICENSE"},
		{"Preact Signals", "web/node_modules/@preact/signals/LICENSE"},
		{"idb-keyval", "web/node_modules/idb-keyval/LICENCE"},
		// Pyodide's package carries neither of these.
		{"Pyodide (source: https://github.com/pyodide/pyodide)", "scripts/internal/site/licences/pyodide.txt"},
		{"Python", "scripts/internal/site/licences/python.txt"},
	} {
		text, err := os.ReadFile(part.licence)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&out, "==== %s ====\n\n%s\n\n", part.name, bytes.TrimSpace(text))
	}
	return out.Bytes(), nil
}
