//go:build js

// Package harness is what the benchmark's programs share: measuring, and printing Markdown.
package harness

import (
	"fmt"
	"log"
	"os"
	"slices"
)

// A Table has the name by which "make bench TABLES=" chooses it.
type Table struct {
	Name  string
	Print func()
}

// Main prints the tables that the arguments name or, with no arguments, lists their names.
func Main(tables ...Table) {
	log.SetFlags(0)
	chosen := os.Args[1:]
	for _, table := range tables {
		if len(chosen) == 0 {
			fmt.Println(table.Name)
		} else if slices.Contains(chosen, table.Name) {
			table.Print()
		}
	}
}

// Must ends the benchmark on an error, since no figure could then be trusted.
func Must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
