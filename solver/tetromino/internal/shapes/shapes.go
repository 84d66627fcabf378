// Package shapes lists the five tetrominoes in their 19 orientations.
package shapes

import (
	"slices"
	"strings"

	"gridyard/solver/grid"
)

// A Kind is a tetromino, however it is turned or mirrored.
type Kind int

// The five kinds, and how many there are.
const (
	I Kind = iota
	O
	T
	S
	L
	Count
)

// An Orientation is one way to lay a tetromino down.
type Orientation struct {
	Kind    Kind
	Offsets [4]grid.Cell // in reading order, from the first cell
}

// Orientations holds all 19, kind by kind.
var Orientations = fromPictures([Count][]string{
	I: {"####", "#/#/#/#"},
	O: {"##/##"},
	T: {"###/.#.", ".#./###", "#./##/#.", ".#/##/.#"},
	S: {".##/##.", "##./.##", "#./##/.#", ".#/##/#."},
	L: {"###/#..", "###/..#", "#../###", "..#/###", "##/#./#.", "##/.#/.#", "#./#./##", ".#/.#/##"},
})

// At returns the cells that o covers when its first cell is first. They may lie off the board.
func (o Orientation) At(first grid.Cell) (cells [4]grid.Cell) {
	for i, offset := range o.Offsets {
		cells[i] = grid.Cell{Row: first.Row + offset.Row, Col: first.Col + offset.Col}
	}
	return cells
}

// ReadingOrder compares two cells: top to bottom, then left to right.
func ReadingOrder(a, b grid.Cell) int {
	if a.Row != b.Row {
		return a.Row - b.Row
	}
	return a.Col - b.Col
}

// Compare orders two tetrominoes by the first cell in which they differ.
func Compare(a, b [4]grid.Cell) int { return slices.CompareFunc(a[:], b[:], ReadingOrder) }

// fromPictures reads drawings in which # is a cell and / ends a row.
func fromPictures(pictures [Count][]string) (all []Orientation) {
	for kind := range Count {
		for _, picture := range pictures[kind] {
			var offsets []grid.Cell
			firstCol := strings.IndexByte(picture, '#')
			for row, marks := range strings.Split(picture, "/") {
				for col, mark := range marks {
					if mark == '#' {
						offsets = append(offsets, grid.Cell{Row: row, Col: col - firstCol})
					}
				}
			}
			all = append(all, Orientation{kind, [4]grid.Cell(offsets)})
		}
	}
	return all
}
