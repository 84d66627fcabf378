package boardtext

import (
	"math"
	"strings"
)

// number returns the whole number that w spells. One too large for a cell stops growing at
// ±math.MaxInt32, so that it cannot wrap round into range.
func (w word) number() (value int, ok bool) {
	digits, negative := strings.CutPrefix(w.text, "-")
	var size int64
	for i := range len(digits) {
		digit := digits[i] - '0'
		if digit > 9 {
			return 0, false
		}
		size = min(size*10+int64(digit), math.MaxInt32)
	}
	if negative {
		size = -size
	}
	return int(size), digits != ""
}

// countNumbers returns how many numbers l holds, or 0 if it holds anything else as well.
func (l line) countNumbers() (count int) {
	for w := range l.words() {
		if _, ok := w.number(); !ok {
			return 0
		}
		count++
	}
	return count
}

// readRow fills row with the numbers of l, or names the first thing that is wrong with them.
func readRow(l line, row []int32, maxValue int) error {
	if readPlainRow(l.text, row, maxValue) {
		return nil
	}
	return readAnyRow(l, row, maxValue)
}

func readAnyRow(l line, row []int32, maxValue int) error {
	count := 0
	for w := range l.words() {
		value, ok := w.number()
		switch {
		case !ok:
			return notANumber(l, w)
		case value < 0 || value > maxValue:
			return outOfRange(l, w, maxValue)
		case count < len(row):
			row[count] = int32(value)
		}
		count++
	}
	if count != len(row) {
		return raggedRow(l, count, len(row))
	}
	return nil
}

// readPlainRow is the fast path of [readRow], for a faultless row of digits, spaces and tabs.
// It reports whether text is one.
func readPlainRow(text string, row []int32, maxValue int) bool {
	count := 0
	for i := 0; i < len(text); i++ {
		value := int(text[i]) - '0'
		if uint(value) <= 9 {
			for i++; i < len(text) && value <= maxValue; i++ {
				digit := int(text[i]) - '0'
				if uint(digit) > 9 {
					break
				}
				value = value*10 + digit
			}
			if value > maxValue || uint(count) >= uint(len(row)) {
				return false
			}
			row[count] = int32(value)
			count++
		}
		if i < len(text) && text[i] != ' ' && text[i] != '\t' {
			return false
		}
	}
	return count == len(row)
}
