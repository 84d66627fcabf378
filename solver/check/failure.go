package check

// A Slip is the way in which a run went wrong.
type Slip string

// The slips.
const (
	NoSlip      Slip = ""
	Low         Slip = "low"
	High        Slip = "high"
	Constant    Slip = "constant" // it prints the same on every board
	Silent      Slip = "silent"
	NotANumber  Slip = "notANumber"
	OnlyExtra   Slip = "onlyExtra" // the right answer, among other things
	ErrorSlip   Slip = "error"
	ExitSlip    Slip = "exit"
	StackSlip   Slip = "stack"
	MemorySlip  Slip = "memory"
	Endless     Slip = "endless"
	Late        Slip = "time"
	Unsupported Slip = "unsupported"
)

// A Failure is a judged run. Its slip is empty if the run was right.
type Failure struct {
	Trial  Trial
	Result Result
	Slip   Slip
	Extra  bool   // it printed more than one word
	Answer string // the word that is taken for its answer
}

// Judge reads one result by itself.
func Judge(trial Trial, result Result) Failure {
	r := newRun(trial, result)
	return r.judge(answerPlace([]run{r}))
}

func (r run) judge(at place) Failure {
	return Failure{r.Trial, r.Result, r.slip(at), r.extra && r.Ending == Finished, r.words[at]}
}

func (r run) slip(at place) Slip {
	value, isNumber := number(r.words[at])
	switch {
	case r.Ending == TimedOut || r.Ending == Flooded:
		return Endless
	case r.Ending != Finished:
		return Slip(r.Ending)
	case r.words[lastWord] == "":
		return Silent
	case !isNumber:
		return NotANumber
	case value < r.Expected:
		return Low
	case value > r.Expected:
		return High
	case r.extra:
		return OnlyExtra
	}
	return NoSlip
}

// like reports whether two slips could have one cause.
func (s Slip) like(other Slip) bool {
	return s == other || s == Low && other == High || s == High && other == Low
}

// costly reports whether each further run that ends so would keep the learner waiting, or say nothing new.
func (s Slip) costly() bool {
	return s == Endless || s == StackSlip || s == MemorySlip || s == Unsupported
}

// worstOf returns the failure to show: a bug rather than a stray print, on the smallest board.
func worstOf(runs []run) (worst *Failure) {
	at := answerPlace(runs)
	for _, r := range runs {
		if f := r.judge(at); f.Slip != NoSlip && (worst == nil || f.before(*worst)) {
			worst = &f
		}
	}
	return worst
}

func (f Failure) before(other Failure) bool {
	if f.weight() != other.weight() {
		return f.weight() > other.weight()
	}
	return len(f.Trial.Grid.Values) < len(other.Trial.Grid.Values)
}

// A costly slip weighs less than a plain one, whose board is quick to shrink and to explain.
func (f Failure) weight() int {
	switch {
	case f.Slip == OnlyExtra:
		return 0
	case f.Slip.costly():
		return 1
	}
	return 2
}
