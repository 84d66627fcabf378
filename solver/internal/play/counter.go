package play

import (
	"slices"

	"gridyard/solver/grid"
)

// A counter keeps the Tally while an attempt is replayed.
type counter struct {
	Tally
	tried [][]grid.Cell
}

// add counts a move, which has left the player with own.
func (c *counter) add(move Move, own []grid.Cell, r Rules, a Attempt) error {
	switch {
	case c.Ending != Unfinished:
	case move.Kind == GiveUp:
		c.Ending = GivenUp
	case move.Kind == Hinted:
		c.Hints++
	case len(own) == r.Size && !slices.ContainsFunc(c.tried, func(tried []grid.Cell) bool { return sameCells(tried, own) }):
		j, err := r.assess(own, a)
		if j.Value == nil {
			return err
		}
		c.tried = append(c.tried, own)
		c.Tries++
		if j.Standing == Won {
			c.Ending = Solved
		}
	}
	return nil
}
