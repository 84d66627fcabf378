package boardtext

import (
	"errors"
	"strings"
	"testing"

	"gridyard/solver/grid"
)

// spell writes the rows of one board into a template: $A with spaces, @A with commas.
var spell = strings.NewReplacer(
	"$A", "1 0 2 0", "$B", "0 0 1 1", "$C", "2 1 0 0", "@A", "1, 0, 2, 0", "@B", "0, 0, 1, 1", "@C", "2, 1, 0, 0",
).Replace

func TestKinds(t *testing.T) {
	const want, array = "1 0 2 0/0 0 1 1/2 1 0 0", "board = [\n  [@A],\n  [@B],\n  [@C],\n]\n"
	for kind, templates := range map[string][]string{
		"lost line breaks": {
			"3 4 $A $B $C", "Input: 3 4 $A $B $C Output: 7", "예제 입력 1\n3 4 $A $B $C\n예제 출력 1\n7", "| 3 4 $A $B $C | 7 |",
			"[3, 4, @A, @B, @C]", "3 4\n$A $B $C\n7",
		},
		"arrays": {
			"[\n[@A], # row 0\n[@B], // 1 2 3 4\n[@C]  # 2\n]",
			"{\n// top\n{@A}, /* row 1 */\n{@B}, -- middle\n{@C}}",
			"int[][] a = {\n new int[]{@A},\n new int[] {@B},  // row 1\n new int[4]{@C},\n};",
			"val a = arrayOf(\n intArrayOf(@A),\n intArrayOf(@B),\n intArrayOf(@C)\n)",
			"var a = List.of(List.of(@A), List.of(@B), Arrays.asList(@C));",
			"let a: Vec<Vec<i32>> = vec![\n vec![@A],\n vec![@B],\n vec![@C],\n];",
			"a := [][]int{\n\t[]int{@A},\n\t[]int{@B},\n\t[]int{@C},\n}",
			"var a = new[] { new[] {@A}, new [] {@B}, new List<int>() {@C} };",
			"vector<vector<int>> a{vector<int>{@A}, vector<int>{@B}, vector<int>{@C}};",
			"{{@A}, /* 0 */\n{@B}, /* 1 */\n{@C} /* 2 */\n}", "{ /* 0 */ {@A},\n/* 1 */ {@B},\n/* 2 */ {@C}}",
			"[[@A], <- virus\n[@B], ← 2 walls\n[@C]]", "// [[@A],\n//  [@B],\n//  [@C]]", "# [[@A], [@B], [@C]]",
			"rbind(c(@A), c(@B), c(@C))", "a = [$A; $B; $C]", "[@A; @B; @C]",
			"[\n'$A', // top\n'$B', # middle\n'$C',\n]",
		},
		"code around": {
			"dx = [-1, 1, 0, 0]\ndy = [0, 0, -1, 1]\n" + array,
			array + "dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]\nseen = [0, 0, 0, 0]",
			"n, m = 3, 4\ndx = (-1, 1, 0, 0)\n" + array, array + "n, m = 3, 4", "x, y = 0, 0\nn = 3\nm = 4\n" + array,
			"steps = [\n(0, 1), (1, 0),\n(0, -1), (-1, 0)]\n" + array + "for i in range(1, 5):\n  print(solve(board, 3, 4))",
			"class A {\n int[] dx = {0, 0, 1, -1};\n int n = 3, m = 4;\n int[][] a = {{@A}, {@B}, {@C}};\n}",
			`{"n": 3, "m": 4, "board": [[@A], [@B], [@C]]}`,
			"const input = `3 4\n$A\n$B\n$C`.split('\\n');", "rows = \"\"\"$A\n$B\n$C\"\"\".strip().splitlines()[0:]",
			`echo '3 4\n$A\n$B\n$C' | ./a.out`, `printf "$A\n$B\n$C\n" | python3 a.py`, "./a.out <<< \"3 4\n$A\n$B\n$C\"",
			"print(solve(\"\"\"$A\n$B\n$C\"\"\"))", "int main() { if (x) {\n/*\n$A\n$B\n$C\n*/",
		},
		"HTML and bullets": {
			"/**\n * 3 4<br>\n * $A<br/>\n * $B<BR />\n * $C<br>\n */", "$A<br>\n$B<br>\n$C",
			"<h3>Sample 1</h3>\n<pre class=\"a\"><code>3 4\n$A\n$B\n$C\n</code></pre>", "<p>$A</p>\n<p>$B</p>\n<p>$C</p>",
			"3&nbsp;4<br>1&#160;0&#xA0;2&ensp;0<br>$B<br><b>2</b> 1 0 0", "<ul><li>3 4</li><li>$A</li><li>$B</li><li>$C</li></ul>",
			"<table><tr><td>3 4<br>$A<br>$B<br>$C</td><td>7</td></tr></table>",
			"<details><summary>Input 1</summary>3 4</br>$A</br><kbd>$B</kbd></br>$C</details>",
			"- 3 4\n- $A\n- $B\n- $C", "• $A\n• $B\n• $C", "1. 3 4\n2. $A\n3. $B\n4. $C", "1) $A\n2) $B\n3) $C", "1.\t$A\n2.\t$B\n3.\t$C",
		},
		"sizes": {
			"N = 3, M = 4\n$A\n$B\n$C", "N=3 M=4\n$A\n$B\n$C", "rows: 3, cols: 4\n$A\n$B\n$C", "N = 3\nM = 4\n$A\n$B\n$C",
			"3 × 4\n$A\n$B\n$C", "3x4\n$A\n$B\n$C", "3 x 4 grid\n$A\n$B\n$C", "Size: 3 * 4\n$A\n$B\n$C", "3x4 case\n3 4\n$A\n$B\n$C",
		},
		"a column of answers": {
			"Input\tOutput\n3 4\n$A\n$B\n$C\t7", "3 4\n$A      7\n$B\n$C", "$A\n$B\t7\n$C",
			"| in | out |\n|---|---|\n| 3 4<br>$A<br>$B<br>$C | 7 |", "| 3 4 | |\n| $A | 7 |\n| $B | |\n| $C | |",
		},
	} {
		for _, template := range templates {
			for _, within := range []grid.Limits{small, limits} {
				if got, err := Read(spell(template), within); err != nil || brief(got.Boards) != want {
					t.Errorf("%s, %q: got %s (%v)", kind, template, brief(got.Boards), err)
				}
			}
		}
	}
}

func TestBlankCells(t *testing.T) {
	for text, want := range map[string]string{
		"2,1,,\n,1,1,\n,,1,2":       "2 1 0 0/0 1 1 0/0 0 1 2",
		"2,1,,\n,1,1,\n,,1,":        "2 1 0 0/0 1 1 0/0 0 1 0",
		",2,,\n,,,\n1,,1,\n,,,\n":   "0 2 0 0/0 0 0 0/1 0 1 0/0 0 0 0",
		",,\n,1,\n2,,1":             "0 0 0/0 1 0/2 0 1",
		"2,,1\n,1,1\n1\n,,1,2":      "2 0 1 0/0 1 1 0/1 0 0 0/0 0 1 2",
		"2,,1,\n,1,1,\n1":           "2 0 1 0/0 1 1 0/1 0 0 0",
		"2,0,0\n0,,1\n0,1,":         "2 0 0/0 0 1/0 1 0",
		"3 4\n2,,,\n,,,\n,1,,\n,,,": "2 0 0 0/0 0 0 0/0 1 0 0",
		"1,,2,\n,,1,1":              "1 0 2 0/0 0 1 1",
		"2,4,,\n2,,1,\n,1,,\n":      "2 0 1 0/0 1 0 0",
	} {
		for _, separator := range []string{",", "\t", ";"} {
			text := strings.ReplaceAll(text, ",", separator)
			if got, err := Read(text, small); err != nil || brief(got.Boards) != want {
				t.Errorf("%q: got %s (%v)", text, brief(got.Boards), err)
			}
			got, err := Read(text, limits)
			if fault, ok := errors.AsType[*grid.Error](err); !ok || fault.Code != EmptyCell {
				t.Errorf("%q, with amounts: got %s (%v)", text, brief(got.Boards), err)
			}
		}
	}
}

func TestBlankCellsOfAnHTMLTable(t *testing.T) {
	const text = "<table>\n<tr><td>2</td><td></td><td>1</td><td></td></tr>\n<tr><td></td><td>1</td><td>1</td><td></td></tr>\n</table>"
	if got, err := Read(text, small); err != nil || brief(got.Boards) != "2 0 1 0/0 1 1 0" {
		t.Errorf("got %s (%v)", brief(got.Boards), err)
	}
}

func TestNearMissesAreRefused(t *testing.T) {
	for template, want := range map[string]grid.Code{
		"N = 4, M = 4\n$A\n$B\n$C": MissingRows,
		"3 4 $A $B 2 1 0":          RaggedRow,
		"$A; $B; $C":               StrayRow,
		"$A\t2\n$B\t2\n$C\t2":      StrayRow,
		"[[@A],\n# [@B],\n[@C]]":   StrayRow,
		"n/a,0,2,0\n@B\n@C":        NotANumber,
		"$A\n$B\n2 1 0 #N/A":       RaggedRow,
		"3x5\n$A\n$B\n$C":          RaggedRow,
		"3 4\n$A\n$B\n$C 7":        RaggedRow,
		"3 4 $A $B $C 1":           RaggedRow,
		"dx = [-1, 1, 0, 0]\na = [[@A], [0, -1, 0, 0]]": OutOfRange,
		"a = [[@A], [@B]]\nb = [[@C], [@C]]":            StrayRow,
		"[[@A],\n ...,\n [@C]]":                         StrayRow,
		"$A<br>$B<br>$C<br><br>$A<br>$B<br>$C":          StrayRow,
		"2\t\t1\t1\n\n\t1\t\t1":                         StrayRow,
		"1\t\t0\t\t2\n0\t\t1\t\t1":                      EmptyCell,
		"-\t1\t2\t0\n-\t0\t1\t0":                        NotANumber,
	} {
		got, err := Read(spell(template), small)
		if fault, ok := errors.AsType[*grid.Error](err); !ok || fault.Code != want {
			t.Errorf("%q: got %s (%v), want %s", template, brief(got.Boards), err, want)
		}
	}
}
