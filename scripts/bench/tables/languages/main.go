//go:build js

// Languages prints the run times of the reference solutions, beside each native tool that is installed.
package main

import (
	"encoding/json"
	"fmt"
	"syscall/js"

	"gridyard/scripts/bench/harness"
)

func main() { harness.Main(harness.Table{Name: "languages", Print: languagesTable}) }

func languagesTable() {
	var rows []struct {
		Name, Problem               string
		Ours, Theirs, StartUp, Goal float64
	}
	harness.Must(0, json.Unmarshal([]byte(js.Global().Call("timeLanguages").String()), &rows))
	harness.PrintHead("Check code, the reference solutions", "Language", "Problem", "In Chromium", "Natively", "Native start-up", "Ratio", "Goal")
	ms := func(time float64) string { return fmt.Sprintf("%.0f ms", time) }
	for _, r := range rows {
		ratio := r.Ours / r.Theirs
		harness.PrintRow(r.Name, r.Problem, ms(r.Ours), ms(r.Theirs), ms(r.StartUp), harness.Times(ratio),
			harness.Verdict(fmt.Sprintf("at most %g×", r.Goal), ratio <= r.Goal))
	}
}
