package ops

import (
	"iter"
	"slices"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
	labpuzzle "gridyard/solver/lab/puzzle"
	"gridyard/solver/tetromino"
	tetrominopuzzle "gridyard/solver/tetromino/puzzle"
)

type attempt struct {
	Puzzle Puzzle
	Cells  []grid.Cell
}

func scoreLab(a attempt) (lab.Outbreak, error) { return lab.Spread(a.Puzzle.Grid, a.Cells) }

func scoreTetromino(a attempt) (tetromino.Placement, error) {
	return tetromino.Place(a.Puzzle.Grid, a.Cells)
}

type hintRequest struct {
	Puzzle Puzzle
	Own    []grid.Cell
	Best   []grid.Cell // one best placement known to the page
}

type hint struct {
	Cell  grid.Cell   // in a best placement, and not yet the player's
	Stray []grid.Cell // the player's cells that this placement leaves out
}

func hintLab(r hintRequest) (iter.Seq[*hint], error) {
	if len(r.Best) != r.Puzzle.K {
		return nil, &grid.Error{Code: BadArgument, Message: "the best placement must have exactly K walls"}
	}
	nearest, err := labpuzzle.Nearest(r.Puzzle.Grid, r.Own, r.Best)
	if err != nil {
		return nil, err
	}
	return func(yield func(*hint) bool) {
		for walls := range nearest {
			if walls != nil {
				hintTowards(walls, r.Own)(yield)
			} else if !yield(nil) {
				return
			}
		}
	}, nil
}

func hintTetromino(r hintRequest) (iter.Seq[*hint], error) {
	nearest, err := tetrominopuzzle.Nearest(r.Puzzle.Grid, r.Own, r.Best)
	if err != nil {
		return nil, err
	}
	return hintTowards(nearest[:], r.Own), nil
}

// hintTowards yields one hint, or none if the player has the whole placement.
func hintTowards(placement, own []grid.Cell) iter.Seq[*hint] {
	return func(yield func(*hint) bool) {
		if missing := without(placement, own); len(missing) > 0 {
			yield(&hint{missing[0], without(own, placement)})
		}
	}
}

func without(cells, unwanted []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return slices.Contains(unwanted, c) })
}

// A Level says how hard a new puzzle is.
type Level string

const (
	easy   Level = "easy"
	medium Level = "medium"
	hard   Level = "hard"
)

// rank numbers the levels as the puzzle makers do.
func (l Level) rank() (int, error) {
	rank := slices.Index([]Level{easy, medium, hard}, l)
	if rank < 0 {
		return 0, &grid.Error{Code: BadArgument, Message: "no level is named " + string(l)}
	}
	return rank, nil
}

type puzzleRequest struct {
	Level Level
	Seed  int
}

func newLab(r puzzleRequest) (Puzzle, error) {
	rank, err := r.Level.rank()
	if err != nil {
		return Puzzle{}, err
	}
	board, k := labpuzzle.New(labpuzzle.Level(rank), uint64(r.Seed))
	return Puzzle{board, k}, nil
}

func newTetromino(r puzzleRequest) (Puzzle, error) {
	rank, err := r.Level.rank()
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{Grid: tetrominopuzzle.New(tetrominopuzzle.Level(rank), uint64(r.Seed))}, nil
}

// orientations lists the pieces that a player can hold, for the page's constants.
func orientations() []map[string]any {
	var all []map[string]any
	for _, piece := range tetrominopuzzle.Pieces() {
		var cells []map[string]int
		for _, c := range piece.Cells {
			cells = append(cells, map[string]int{"row": c.Row, "col": c.Col})
		}
		all = append(all, map[string]any{"shape": piece.Shape, "cells": cells, "turned": piece.Turned, "flipped": piece.Flipped})
	}
	return all
}
