package replay

// Checkpoints travel to the page and back as one list of numbers: a header and the saved state for
// each, then the number of steps, then a checksum that also covers the puzzle.

import "gridyard/solver/grid"

type checkpoint struct {
	index     int // of the step that was saved
	trials    int // before it
	nextTrial int // kept so that no step has to look beyond its interval
	saved     []int32
}

const headerLength = 4

func (r Replay) pack(checkpoints []checkpoint, steps int) (packed []int32) {
	for _, c := range checkpoints {
		packed = append(packed, int32(c.index), int32(c.trials), int32(c.nextTrial), int32(len(c.saved)))
		packed = append(packed, c.saved...)
	}
	packed = append(packed, int32(steps))
	return append(packed, r.checksum(packed))
}

func (r Replay) unpack(packed []int32) (checkpoints []checkpoint, steps int, err error) {
	foreign := &grid.Error{Code: BadStep, Message: "the checkpoints are not those of this search"}
	last := len(packed) - 1
	if last <= headerLength || packed[0] != 0 || packed[last] != r.checksum(packed[:last]) {
		return nil, 0, foreign
	}
	for rest := packed[:last-1]; len(rest) > 0; {
		if len(rest) < headerLength || uint(rest[3]) > uint(len(rest)-headerLength) {
			return nil, 0, foreign
		}
		end := headerLength + int(rest[3])
		checkpoints = append(checkpoints, checkpoint{int(rest[0]), int(rest[1]), int(rest[2]), rest[headerLength:end]})
		rest = rest[end:]
	}
	return checkpoints, int(packed[last-1]), nil
}

// checksum is FNV-1a, a number at a time.
func (r Replay) checksum(packed []int32) int32 {
	settings := []int32{int32(r.Board.Rows), int32(r.Board.Cols), int32(r.K), 0}
	if r.Variant {
		settings[3] = 1
	}
	hash := uint32(2166136261)
	for _, numbers := range [][]int32{settings, r.Board.Values, packed} {
		for _, number := range numbers {
			hash = (hash ^ uint32(number)) * 16777619
		}
	}
	return int32(hash)
}
