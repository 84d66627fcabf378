package ops

import (
	"iter"

	"gridyard/solver/check"
	"gridyard/solver/grid"
	"gridyard/solver/op"
)

// A turn is an exam's next request, or its end. Between turns it is suspended, so Go never waits on a program.
type turn struct {
	Exam    int
	Request *check.Request
	Verdict check.Verdict
}

type examStart struct {
	Problem          ProblemID
	PatienceMs, Seed int
	Earlier          []grid.Grid // the last check's failing board, if it had one
}

type examReply struct {
	Exam   int
	Result check.Result
	NowMs  int // since the exam began
}

// sitting is the one exam under way. A new one ends it.
var sitting struct {
	reply examReply
	next  func() (turn, bool)
	stop  func()
}

func beginExam(start examStart) (turn, error) {
	p, err := start.Problem.checker()
	if err != nil {
		return turn{}, err
	}
	if sitting.stop != nil {
		sitting.stop()
	}
	id := sitting.reply.Exam + 1
	sitting.reply = examReply{Exam: id}
	sitting.next, sitting.stop = iter.Pull(func(yield func(turn) bool) {
		run := func(request check.Request, soFar check.Verdict) check.Result {
			if !yield(turn{id, &request, soFar}) {
				return check.Result{Ending: check.Lacking}
			}
			return sitting.reply.Result
		}
		runner := check.Runner{Run: run, NowMs: func() int { return sitting.reply.NowMs }, PatienceMs: start.PatienceMs}
		yield(turn{Exam: id, Verdict: p.Examine(runner, uint64(start.Seed), start.Earlier...)})
	})
	return resumeExam(sitting.reply)
}

func resumeExam(reply examReply) (turn, error) {
	if sitting.next != nil && reply.Exam == sitting.reply.Exam {
		sitting.reply = reply
		if next, ok := sitting.next(); ok {
			return next, nil
		}
	}
	return turn{}, &grid.Error{Code: op.BadArgument, Message: "that exam is over"}
}
