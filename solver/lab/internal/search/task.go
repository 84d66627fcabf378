package search

import "iter"

// A task is a worker's job, run as a coroutine a slice at a time.
type task struct {
	job   func(pause func() (resume bool))
	next  func() (struct{}, bool)
	stop  func()
	done  bool
	dueAt int // the task that is due first has the next turn
}

// run does one slice. The first starts the job, so a task that never has a turn costs nothing.
func (t *task) run() {
	if t.next == nil {
		t.next, t.stop = iter.Pull(func(yield func(struct{}) bool) {
			t.job(func() bool { return yield(struct{}{}) })
		})
	}
	_, more := t.next()
	t.done = !more
}

// close makes a paused job unwind.
func (t *task) close() {
	if t.stop != nil {
		t.stop()
	}
}
