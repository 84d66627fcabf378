import type { CodeLanguage } from "../../runner";

/** Programs that read the input and solve nothing. */
export const starters: Record<CodeLanguage, string> = {
  python: `import sys
input = sys.stdin.readline

n, m = map(int, input().split())
board = [list(map(int, input().split()))
         for _ in range(n)]

answer = 0
print(answer)
`,
  javascript: `const [[n, m], ...board] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\\n")
  .map((line) => line.split(" ").map(Number));

let answer = 0;
console.log(answer);
`,
};
