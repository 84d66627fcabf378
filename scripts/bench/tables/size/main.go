//go:build js

// Size prints what a first visit downloads, as the last build measured it.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	"gridyard/scripts/bench/harness"
)

func main() { harness.Main(harness.Table{Name: "size", Print: sizeTable}) }

func sizeTable() {
	record, err := os.ReadFile("dist/first-visit.json")
	if err != nil {
		log.Fatalf("%v; run `make build` first", err)
	}
	var visit struct{ ScriptKB, ScriptBudgetKB, TotalKB, TotalBudgetKB float64 }
	harness.Must(0, json.Unmarshal(record, &visit))

	harness.PrintHead("Download", "A first visit", "Gzipped", "Goal")
	printSize("Script", visit.ScriptKB, visit.ScriptBudgetKB)
	printSize("In all", visit.TotalKB, visit.TotalBudgetKB)
}

func printSize(name string, kb, budgetKB float64) {
	harness.PrintRow(name, harness.Kilobytes(int(kb*1024)), harness.Verdict(fmt.Sprintf("at most %g KB", budgetKB), kb <= budgetKB))
}
