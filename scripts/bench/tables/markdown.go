//go:build js

package main

import (
	"fmt"
	"strings"
	"time"
)

func printHead(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	printRow(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// printRace prints our time, and for each baseline how many times faster we are.
func printRace(title, name string, ours work, baselines ...baseline) {
	works := []work{ours}
	for _, b := range baselines {
		mustAgree(b, ours())
		works = append(works, b.run)
	}
	costs := measure(works...)
	printHead(title, "Method", "Time", "Our speed", "Goal")
	printRow(name, milliseconds(costs[0].time), "", "")
	for i, b := range baselines {
		speed := ratio(costs[i+1].time, costs[0].time)
		printRow(b.name, milliseconds(costs[i+1].time), times(speed),
			verdict(fmt.Sprintf("at least %g×", b.goal), speed >= b.goal))
	}
}

func verdict(goal string, met bool) string {
	if met {
		return goal + ": met"
	}
	return goal + ": **missed**"
}

func ratio[N int | time.Duration](a, b N) float64 { return float64(a) / float64(b) }

func times(ratio float64) string { return threeDigits(ratio) + "×" }

func milliseconds(d time.Duration) string { return threeDigits(ratio(d, time.Millisecond)) + " ms" }

func kilobytes(bytes int) string { return threeDigits(ratio(bytes, 1024)) + " KB" }

// threeDigits rounds to three significant digits, but writes large numbers out in full.
func threeDigits(number float64) string {
	if number >= 100 {
		return fmt.Sprintf("%.0f", number)
	}
	return fmt.Sprintf("%.3g", number)
}
