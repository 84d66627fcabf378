package mistakes

// A wallLoop is how a program finds the cells for its next wall.
type wallLoop int

const (
	fromList      wallLoop = iota // the cells that were empty at the start, whatever they hold now
	fromNextCell                  // the cells that are empty now, after the last wall
	fromFirstCell                 // the cells that are empty now, all over the board
)

// firstTriple is a program that builds on a shallow copy and so takes nothing back: its first
// walls and their outbreak stay, and every later count is lower.
func (f floor) firstTriple() int {
	var built set
	for range three {
		built |= (f.empty &^ built).First()
	}
	return f.safe(built)
}

// withoutCopy is a program that takes its walls down but leaves each outbreak on the board.
// It finds the viruses again for every spread, or listed them once at the start.
func (f floor) withoutCopy(loop wallLoop, listedViruses bool) (best int) {
	now := f
	var build func(choices set, more int)
	build = func(choices set, more int) {
		if more == 0 {
			sources := now.virus
			if listedViruses {
				sources = f.virus
			}
			safe := now.empty.Spared(sources)
			now = floor{safe, now.virus | now.empty&^safe}
			best = max(best, safe.Count())
			return
		}
		if loop == fromFirstCell {
			choices = f.empty
		}
		for choices != 0 {
			wall := choices.First()
			if choices ^= wall; loop == fromList || now.empty&wall != 0 {
				now = floor{now.empty &^ wall, now.virus &^ wall}
				build(choices, more-1)
				now.empty |= wall
			}
		}
	}
	build(f.empty, three)
	return best
}
