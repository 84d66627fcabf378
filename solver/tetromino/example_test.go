package tetromino_test

import (
	"fmt"
	"log"

	"gridyard/solver/grid"
	"gridyard/solver/tetromino"
)

func Example() {
	result, err := tetromino.Solve(grid.Of([][]int32{
		{1, 9, 1, 1},
		{8, 9, 7, 2},
		{1, 1, 3, 1},
	}))
	if err != nil {
		log.Fatal(err)
	}
	for _, best := range result.ByShape {
		fmt.Println(best.Shape, best.Sum, best.Cells)
	}
	// Output:
	// T 33 [{0 1} {1 0} {1 1} {1 2}]
	// S 28 [{0 1} {1 1} {1 2} {2 2}]
	// O 27 [{0 0} {0 1} {1 0} {1 1}]
	// L 27 [{0 1} {1 1} {1 2} {1 3}]
	// I 26 [{1 0} {1 1} {1 2} {1 3}]
}
