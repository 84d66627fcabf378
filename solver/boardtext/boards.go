package boardtext

import "gridyard/solver/grid"

// assemble builds boards from lines, until they run out.
func assemble(lines *scanner, limits grid.Limits) ([]grid.Grid, error) {
	var boards []grid.Grid
	for header, ok := lines.next(); ok; header, ok = lines.next() {
		rows, cols, err := readHeader(header, limits.MaxSide)
		// Under a board of two columns a row looks like a header, unless no board can follow it.
		if len(boards) > 0 && (err != nil || lines.done()) {
			if last := boards[len(boards)-1]; header.countNumbers() == last.Cols {
				return nil, extraRow(header, last.Rows)
			}
		}
		if err != nil {
			return nil, err
		}
		if len(boards) == MaxBoards {
			return nil, tooManyBoards(header)
		}
		board := grid.New(rows, cols)
		if err := readRows(lines, header, board, limits.MaxValue); err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	if len(boards) == 0 {
		return nil, noBoard()
	}
	return boards, nil
}

// readHeader returns the size that l declares.
func readHeader(l line, maxSide int) (rows, cols int, err error) {
	if l.countNumbers() != 2 {
		return 0, 0, badHeader(l)
	}
	sides := make([]int, 0, 2)
	for w := range l.words() {
		side, _ := w.number()
		if side < 1 || side > maxSide {
			return 0, 0, badSize(l, w, side, maxSide)
		}
		sides = append(sides, side)
	}
	return sides[0], sides[1], nil
}

// readRows fills board from the lines after its header.
func readRows(lines *scanner, header line, board grid.Grid, maxValue int) error {
	for row := range board.Rows {
		l, ok := lines.next()
		if !ok {
			return missingRows(header, row, board.Rows)
		}
		if err := readRow(l, board.Values[row*board.Cols:][:board.Cols], maxValue); err != nil {
			return err
		}
	}
	return nil
}
