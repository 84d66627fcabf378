package ops

import (
	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
)

type textOffer struct {
	Problem ProblemID
	Text    string
}

func readText(offer textOffer) (boardtext.Reading, error) {
	p, err := offer.Problem.find()
	if err != nil {
		return boardtext.Reading{}, err
	}
	return boardtext.Read(offer.Text, p.Limits)
}

func writeText(g grid.Grid) (string, error) { return boardtext.Write(g), nil }
