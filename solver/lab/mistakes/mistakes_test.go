package mistakes

import (
	"fmt"
	"testing"

	"gridyard/solver/internal/problemtest"
)

func TestTwoFaultsGiveTwoFindingsAndAFigureThatAddsUp(t *testing.T) {
	p := right()
	p.barred, p.rounds = region{LastEmpty}, 2
	found := problemtest.Explain(Problem(), p.output).Findings
	if len(found) != 2 || fmt.Sprintln(found[0].Fact, found[0].Places, found[1].Fact, found[1].Count) != "neverBuilds [lastEmpty] fewRounds 2\n" {
		t.Fatalf("%+v", found)
	}
	figure := found[0].Figure
	if counted := figure.Layers[2]; counted.Role != Counted || len(counted.Cells) != figure.Output || figure.Output != p.output(figure.Grid) {
		t.Errorf("%+v", figure)
	}
}
