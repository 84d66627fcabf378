package scan

import (
	"gridyard/solver/grid"
	"gridyard/solver/tetromino/internal/shapes"
)

// Go has no SIMD in wasm, so a uint64 serves as three lanes. The board is cut into three upright
// strips, and a word holds the same cell of each: one addition then adds in all three strips.
const (
	lanes    = 3
	laneBits = 21
	eachLane = 1 | 1<<laneBits | 1<<(2*laneBits) // times n, puts n in every lane
	flag     = 1 << (laneBits - 1)               // a lane's top bit, which no sum reaches unaided

	overhang = 3                             // how far a tetromino reaches right of or below its corner
	stride   = MaxSide/lanes + 1 + overhang  // a constant, so that every load has a fixed offset
	_        = uint(flag - (4*MaxValue + 1)) // does not compile if a sum could reach the flag
)

// A sieve is a board packed into lanes, with zeros to the right and below, so that no sum needs an edge test.
type sieve struct {
	words []uint64
	width int // of a strip
}

// newSieve packs g. It checks the values on the way, since a pass of their own would take about as
// long as the whole scan.
func newSieve(g grid.Grid) (s sieve, ok bool) {
	if min(g.Rows, g.Cols) < 1 || max(g.Rows, g.Cols) > MaxSide || len(g.Values) != g.Rows*g.Cols {
		return sieve{}, false
	}
	s = sieve{make([]uint64, (g.Rows+overhang)*stride), (g.Cols + lanes - 1) / lanes}
	padded := make([]int32, lanes*s.width+overhang)
	for row := range g.Rows {
		copy(padded, g.Values[row*g.Cols:][:g.Cols])
		if largest := pack(s.words[row*stride:][:s.width+overhang], padded, s.width); largest > MaxValue {
			return sieve{}, false
		}
	}
	return s, true
}

// pack fills words from a row and returns its largest value, where a negative one counts as huge.
// Like mayReach, it stays a function of its own because a browser optimises wasm between calls,
// not during one.
//
//go:noinline
func pack(words []uint64, row []int32, width int) (largest uint64) {
	left, middle, right := row[:len(words)], row[width:][:len(words)], row[2*width:][:len(words)]
	for col := range words {
		a, b, c := uint64(left[col]), uint64(middle[col]), uint64(right[col])
		words[col] = a | b<<laneBits | c<<(2*laneBits)
		largest = max(largest, max(a, b, c))
	}
	return largest
}

// mayReach reports, for each kind, whether a tetromino that starts in the row top may reach the sum
// needed. It never misses one, but may count one that hangs over the edge.
//
// Each sum gets a head start of flag - needed, so it sets its lane's flag exactly when it is large
// enough, and an OR collects the flags without a branch. At each column the loop sees:
//
//	a0 a1 a2 a3
//	b0 b1 b2
//	c0 c1
//	d0
//
//go:noinline
func (s sieve) mayReach(top int, needed *[shapes.Count]int) (passed [shapes.Count]bool) {
	headStart := func(kind shapes.Kind) uint64 { return uint64(flag-needed[kind]) * eachLane }
	startI, startO, startT := headStart(shapes.I), headStart(shapes.O), headStart(shapes.T)
	startS, startL := headStart(shapes.S), headStart(shapes.L)
	var sumsI, sumsO, sumsT, sumsS, sumsL uint64

	band := (*[4 * stride]uint64)(s.words[top*stride:]) // arrays of known length need no bounds checks
	for col := range min(s.width, stride-overhang) {
		window := (*[3*stride + 1]uint64)(band[col:])
		a0, a1, a2 := window[0], window[1], window[2]
		b0, b1, b2 := window[stride], window[stride+1], window[stride+2]
		c0, c1 := window[2*stride], window[2*stride+1]

		upper, lower := a0+a1+a2, b0+b1+b2
		left, right := a0+b0+c0, a1+b1+c1
		sumsO |= startO + a0 + b0 + a1 + b1
		sumsI |= (startI + upper + window[3]) | (startI + left + window[3*stride])
		sumsT |= (startT + b1 + upper) | (startT + b1 + left) | (startT + a1 + lower) | (startT + b0 + right)
		upright, flat := startS+b1+a1, startS+b1+b0 // the two cells in the middle of an S
		sumsS |= (upright + a0 + b2) | (upright + a2 + b0) | (flat + a0 + c1) | (flat + a1 + c0)
		upper, lower, left, right = upper+startL, lower+startL, left+startL, right+startL
		sumsL |= (upper + b0) | (upper + b2) | (lower + a0) | (lower + a2) |
			(left + a1) | (left + c1) | (right + a0) | (right + c0)
	}

	const flags = flag * eachLane
	passed[shapes.I], passed[shapes.O], passed[shapes.T] = sumsI&flags != 0, sumsO&flags != 0, sumsT&flags != 0
	passed[shapes.S], passed[shapes.L] = sumsS&flags != 0, sumsL&flags != 0
	return passed
}
