package boardtext

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridyard/solver/grid"
)

var limits = grid.Limits{MaxSide: 1000, MaxValue: 99999}

func TestReadAnyWhiteSpace(t *testing.T) {
	want := []grid.Grid{grid.Of([][]int32{{1, 0, 99999}, {40, 5, 6}})}
	for _, text := range []string{
		"2 3\n1 0 99999\n40 5 6",
		"\uFEFF2 3\r\n1 0 99999\r\n40 5 6\r\n",
		"2 3\r1 0 99999\r40 5 6\r",
		"\n \n  2\t3 \n\n\t1   0 99999 \n\u00a0\n 040 5 6\n\n",
		"2\u00a03\n1\u30000\u200399999\n40\v5\f6\u00a0",
	} {
		if got, err := Read(text, limits); err != nil || !reflect.DeepEqual(got.Boards, want) {
			t.Errorf("%q: got %v (%v)", text, got.Boards, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	long := strings.Repeat("가", 24)
	for text, want := range map[string]grid.Error{
		"":                            {Code: NoBoard},
		"\uFEFF \r\n\t":               {Code: NoBoard},
		"\n hello there ":             {Code: BadHeader, Line: 2, Column: 2, Text: "hello there"},
		"1 2 3\n4 5 6":                {Code: BadHeader, Line: 1, Column: 1, Text: "1 2 3"},
		"1 3\n4 5 6\n15":              {Code: BadHeader, Line: 3, Column: 1, Text: "15"},
		"0 3":                         {Code: grid.BadSize, Line: 1, Column: 1, Want: 1000, Text: "0"},
		"-1 3":                        {Code: grid.BadSize, Line: 1, Column: 1, Got: -1, Want: 1000, Text: "-1"},
		"\n3 1001":                    {Code: grid.BadSize, Line: 2, Column: 3, Got: 1001, Want: 1000, Text: "1001"},
		"1 4294967297\n5":             {Code: grid.BadSize, Line: 1, Column: 3, Got: math.MaxInt32, Want: 1000, Text: "4294967297"},
		"1 1\n5\n3 2\n1 2\n\n":        {Code: MissingRows, Line: 3, Column: 1, Got: 1, Want: 3},
		"1 3\r\n1 2 3\r\n\r\n 4 5 6":  {Code: ExtraRow, Line: 4, Column: 2, Want: 1},
		"1 2\n1 2\n3 4\n":             {Code: ExtraRow, Line: 3, Column: 1, Want: 1},
		"1 2\n1 2\n0 0\n0 0":          {Code: ExtraRow, Line: 3, Column: 1, Want: 1},
		"2 3\n1 2 \n3 4 5 6":          {Code: RaggedRow, Line: 2, Column: 4, Got: 2, Want: 3},
		"1 2\n1 2 3 4":                {Code: RaggedRow, Line: 2, Column: 5, Got: 4, Want: 2},
		"1 2\n1\u3000\u00a0x":         {Code: NotANumber, Line: 2, Column: 4, Text: "x"},
		"1 2\n1.5 2":                  {Code: NotANumber, Line: 2, Column: 1, Text: "1.5"},
		"1 2\n1,000 2":                {Code: NotANumber, Line: 2, Column: 1, Text: "1,000"},
		"1 2\n- 2":                    {Code: NotANumber, Line: 2, Column: 1, Text: "-"},
		"1 1\n\xff":                   {Code: NotANumber, Line: 2, Column: 1, Text: "\xff"},
		"1 1\n" + long + "나":          {Code: NotANumber, Line: 2, Column: 1, Text: long + "…"},
		"1 2\n7 100000":               {Code: OutOfRange, Line: 2, Column: 3, Want: 99999, Text: "100000"},
		"1 2\n7 -1":                   {Code: OutOfRange, Line: 2, Column: 3, Want: 99999, Text: "-1"},
		"1 1\n18446744073709551617\n": {Code: OutOfRange, Line: 2, Column: 1, Want: 99999, Text: "18446744073709551617"},
	} {
		checkRefused(t, text, want)
	}
}

func checkRefused(t *testing.T, text string, want grid.Error) {
	t.Helper()
	reading, err := Read(text, limits)
	got, ok := errors.AsType[*grid.Error](err)
	if !ok || got.Message == "" || reading.Boards != nil {
		t.Fatalf("%.60q: got %d boards and the error %v", text, len(reading.Boards), err)
	}
	if want.Message = got.Message; *got != want {
		t.Errorf("%.60q:\n got %#v\nwant %#v", text, *got, want)
	}
}

func TestLimitsOfAText(t *testing.T) {
	const board = "1 1\n7\n"
	full := strings.Repeat(board, MaxBoards)
	longest := full + strings.Repeat(" ", MaxBytes-len(full))
	if got, err := Read(longest, limits); err != nil || len(got.Boards) != MaxBoards {
		t.Errorf("got %d boards (%v)", len(got.Boards), err)
	}
	checkRefused(t, full+board, grid.Error{Code: TooManyBoards, Line: 2*MaxBoards + 1, Column: 1, Want: MaxBoards})
	checkRefused(t, longest+" ", grid.Error{Code: TextTooLong, Got: MaxBytes + 1, Want: MaxBytes})
}

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var boards []grid.Grid
		text := ""
		for range 1 + random.IntN(4) {
			g := grid.New(1+random.IntN(5), 1+random.IntN(5))
			bound := []int32{3, 1000, 100000}[random.IntN(3)]
			for index := range g.Values {
				g.Values[index] = random.Int32N(bound)
			}
			boards, text = append(boards, g), text+Write(g)
		}
		if got, err := Read(text, limits); err != nil || !reflect.DeepEqual(got.Boards, boards) {
			t.Fatalf("got %v (%v) from\n%s", got.Boards, err, text)
		}
	}
}

func TestFastPathAgreesWithTheGeneralOne(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const alphabet = "000112599    \t\t-/:x"
	for range 100000 {
		text := make([]byte, random.IntN(10))
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		cols, maxValue := 1+random.IntN(3), []int{2, 100, 99999}[random.IntN(3)]
		fast, general := make([]int32, cols), make([]int32, cols)
		ok := readPlainRow(string(text), fast, maxValue)
		err := readAnyRow(line{text: string(text)}, general, maxValue)
		if want := err == nil && !slices.Contains(text, '-'); ok != want || ok && !slices.Equal(fast, general) {
			t.Fatalf("%q up to %d: fast %v (%t), general %v (%v)", text, maxValue, fast, ok, general, err)
		}
	}
}

func TestReadAllocatesPerBoardNotPerNumber(t *testing.T) {
	for _, space := range []string{" ", "\u00a0"} {
		text := strings.ReplaceAll(Write(grid.New(100, 100)), " ", space)
		allocations := testing.AllocsPerRun(3, func() {
			if _, err := Read(text, limits); err != nil {
				t.Fatal(err)
			}
		})
		if allocations > 10 {
			t.Errorf("with %q between numbers: %v allocations", space, allocations)
		}
	}
}
