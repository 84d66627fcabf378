//go:build js

// Lab prints the benchmark's Laboratory tables.
package main

import "gridyard/scripts/bench/harness"

func main() {
	harness.Main(
		harness.Table{Name: "lab", Print: labTable},
		harness.Table{Name: "walls", Print: wallsTable})
}
