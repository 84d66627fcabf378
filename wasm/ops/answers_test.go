package ops

import (
	"slices"
	"testing"

	"gridyard/solver/grid"
)

func TestEveryBoardOfABatchIsAnswered(t *testing.T) {
	boards := slices.Repeat([]grid.Grid{grid.Of([][]int32{{1, 0, 1}, {0, 0, 2}, {0, 2, 0}}), grid.Of([][]int32{{2, 0}})}, 31)
	news, err := answerAll(batch{labID, boards, 3})
	if err != nil {
		t.Fatal(err)
	}
	var last answers
	for known := range news {
		if known != nil {
			last = *known
		}
	}
	if want := slices.Repeat([]int32{2, -1}, 31); !slices.Equal(last.Values, want) || !slices.Equal(last.Bounds, want) {
		t.Errorf("got %v, want %v", last, want)
	}
}

func TestAnOwnBoardNeedNotBeClassicButNeedsAnAnswer(t *testing.T) {
	if own, err := ownTrial(ownRequest{tetrominoID, grid.Of([][]int32{{0, 1, 2, 5000}})}); err != nil || own.Expected != 5003 {
		t.Errorf("got %v, %v", own, err)
	}
	for _, id := range []ProblemID{labID, tetrominoID} {
		if _, err := ownTrial(ownRequest{id, grid.Of([][]int32{{2, 0}})}); err == nil {
			t.Errorf("%s: a board of two cells has an answer", id)
		}
	}
}
