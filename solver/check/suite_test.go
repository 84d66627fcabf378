package check_test

import (
	"fmt"
	"testing"

	"gridyard/solver/check"
)

func TestDrawn(t *testing.T) {
	boards := check.Drawn("12/34 123/456")
	if got := fmt.Sprint(boards[0](), boards[1]()); got != "{2 2 [1 2 3 4]} {2 3 [1 2 3 4 5 6]}" {
		t.Error(got)
	}
}
