package ops

import (
	"iter"

	"gridyard/solver/boardtext"
	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/lab"
	labmistakes "gridyard/solver/lab/mistakes"
	"gridyard/solver/tetromino"
	tetrominomistakes "gridyard/solver/tetromino/mistakes"
)

// Table holds every operation by name.
var Table = map[string]Operation{
	"text.read":  Ask(readText),
	"warmUp":     Watch(warmUp),
	"answers":    Watch(answerAll),
	"text.write": Ask(writeText),

	"check.suite":    Ask(describeSuite),
	"check.case":     Ask(suiteCase),
	"check.own":      Ask(ownTrial),
	"check.smaller":  Ask(simplerBoard),
	"check.diagnose": Ask(diagnose),

	"lab.solve":   Watch(solveLab),
	"lab.outline": Watch(outlineLab),
	"lab.step":    Ask(labStep),
	"lab.score":   Ask(scoreLab),
	"lab.hint":    Watch(hintLab),
	"lab.new":     Ask(newLab),

	"tetromino.outline": Watch(outlineTetromino),
	"tetromino.step":    Ask(tetrominoStep),
	"tetromino.score":   Ask(scoreTetromino),
	"tetromino.hint":    Watch(hintTetromino),
	"tetromino.new":     Ask(newTetromino),
	"tetromino.solve":   Ask(solveTetromino),
}

// A ProblemID names a problem in links, in storage and in the page.
type ProblemID string

const (
	labID       ProblemID = "lab"
	tetrominoID ProblemID = "tetromino"
)

// A problem is what the operations that serve every problem need to know of one.
type problem struct {
	limits         grid.Limits
	maxK, classicK int
	// search yields the best value so far and a bound on it, and nothing if there is no answer.
	search  func(Puzzle) iter.Seq2[int, int]
	checker func() check.Problem
}

var problems = map[ProblemID]problem{
	labID:       {lab.Limits(), lab.MaxWalls, lab.ClassicWalls, searchLab, labmistakes.Problem},
	tetrominoID: {tetromino.Limits(), 0, 0, searchTetromino, tetrominomistakes.Problem},
}

func (id ProblemID) find() (problem, error) {
	found, ok := problems[id]
	if !ok {
		return found, &grid.Error{Code: BadArgument, Message: "no problem is named " + string(id)}
	}
	return found, nil
}

// A Puzzle is a board and its number of new walls, which is 0 in a problem without walls.
type Puzzle struct {
	Grid grid.Grid
	K    int
}

// Constants returns what the page must know before the wasm has loaded.
func Constants() map[string]any {
	limits := map[ProblemID]any{}
	for id, p := range problems {
		limits[id] = map[string]int{"maxSide": p.limits.MaxSide, "maxValue": p.limits.MaxValue, "maxK": p.maxK, "classicK": p.classicK}
	}
	return map[string]any{
		"problems":     limits,
		"tetromino":    map[string]any{"orientations": orientations()},
		"maxTextBytes": boardtext.MaxBytes,
		"maxBoards":    boardtext.MaxBoards,
		"lab":          map[string]int{"empty": lab.Empty, "wall": lab.Wall, "virus": lab.Virus, "classicWalls": lab.ClassicWalls},
	}
}
