package lab_test

import (
	"fmt"
	"log"

	"gridyard/solver/grid"
	"gridyard/solver/lab"
)

func Example() {
	board := grid.Of([][]int32{
		{0, 0, 0, 0, 0, 0},
		{1, 0, 0, 0, 0, 2},
		{1, 1, 1, 0, 0, 2},
		{0, 0, 0, 0, 0, 2},
	})
	best, err := lab.Solve(board, lab.ClassicWalls)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Safe, "safe behind", best.Walls)
	// Output: 9 safe behind [{0 4} {1 3} {3 3}]
}

// A search can be left at any result. This one settles for what 100 slices of work find.
func ExampleSearch() {
	board := grid.New(64, 64)
	for i := 4; i < 64; i += 8 {
		board.Set(grid.Cell{Row: i, Col: i}, lab.Virus)
	}
	results, err := lab.Search(board, 20)
	if err != nil {
		log.Fatal(err)
	}
	slicesLeft := 100
	for result := range results {
		if slicesLeft--; slicesLeft == 0 || result.Proved {
			fmt.Println(len(result.Walls), "walls, proved:", result.Proved)
			break
		}
	}
	// Output: 20 walls, proved: false
}

func ExampleSpread() {
	board := grid.Of([][]int32{{2, 0, 0, 0, 0}})
	outbreak, err := lab.Spread(board, []grid.Cell{{Row: 0, Col: 3}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", outbreak)
	// Output: {Rounds:[0 1 2 -1 -1] Safe:1 Infected:2 LastRound:2}
}
