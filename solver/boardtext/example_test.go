package boardtext_test

import (
	"fmt"
	"log"

	"gridyard/solver/boardtext"
	"gridyard/solver/grid"
)

func Example() {
	limits := grid.Limits{MaxSide: 8, MaxValue: 2}
	reading, err := boardtext.Read("2 3\r\n1  0  2\r\n0  0  1\r\n", limits)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(boardtext.Write(reading.Boards[0]))

	_, err = boardtext.Read("2 3\n1 0 2\n0 7 1\n", limits)
	fmt.Println(err)
	// Output:
	// 2 3
	// 1 0 2
	// 0 0 1
	// line 3, column 3: 7 is outside 0 to 2
}
