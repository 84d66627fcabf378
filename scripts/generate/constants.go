package main

import (
	"gridyard/solver/boardtext"
	"gridyard/solver/problems"
)

// pageConstants returns what the page must know before the wasm has loaded.
func pageConstants() map[string]any {
	limits := map[string]any{}
	constants := map[string]any{"problems": limits, "maxTextBytes": boardtext.MaxBytes, "maxBoards": boardtext.MaxBoards}
	for _, p := range problems.All {
		limits[p.ID] = map[string]int{"maxSide": p.Limits.MaxSide, "maxValue": p.Limits.MaxValue, "maxK": p.MaxK, "classicK": p.ClassicK}
		constants[p.ID] = p.Constants()
	}
	return constants
}
