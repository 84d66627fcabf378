//go:build js

// Tetromino prints the benchmark's Tetromino tables.
package main

import "gridyard/scripts/bench/harness"

func main() {
	harness.Main(
		harness.Table{Name: "tetromino", Print: tetrominoTable},
		harness.Table{Name: "growth", Print: growthTable})
}
