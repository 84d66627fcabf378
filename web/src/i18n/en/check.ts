import type { CheckMistakeKind } from "../../engine/generated";
import { count, n } from "./format";

/** Each goes on from "as if it". */
const mistakes: Record<CheckMistakeKind, string> = {
  atMostThree:
    "built at most three walls, not exactly three. A spare wall must stand too, even where it costs a safe cell.",
  besideVirus: "tried walls only beside a virus. The best walls can stand far away.",
  greedyWalls: "picked the walls one at a time. Walls that pay off only together are missed that way.",
  columnNotReset: "did not start again from the first column on later rows, so that some sets of walls are skipped.",
  sameCellTwice: "could use one cell for more than one wall, and so built fewer than three.",
  wallsNotSubtracted: "counted the three new walls as safe cells.",
  spreadsOnOriginal: "spread the virus on the board itself, or on a shallow copy, so that each try spoils the next.",
  wallNotRemoved: "did not take a wall down again when it backtracks.",
  swapped: "mixed up rows and columns (N and M). Square boards hide that.",
  missesT: "never tried the T. A depth-first path cannot fork, so the T needs code of its own.",
  missesOrientation: "never tried this one orientation. Look for it in your table of shapes.",
  noReflections: "turned the pieces but never flipped them.",
  tAtBorder: "made the T as a plus without one arm, and got that wrong at the border, where an arm is already missing.",
  greedyGrowth: "always grew the piece towards the largest neighbour. A small number can lead to a large one.",
  skipsLastLine: "stopped its loops one short, and so missed the last row or column.",
  negativeIndex: "let a negative index wrap round to the other side of the board. Check for 0 <= index.",
  spreadOverflow: "passed every sum to one call, as in Math.max(...sums), which overflows the stack on a large board.",
};

export const check = {
  goal: "Paste your program as you wrote it for the judge. Gridyard looks for the smallest board that breaks it.",
  privacy: "Your code runs in a sandbox with no network. It is saved in this browser only, and never enters a link.",
  language: "Programming language",
  languages: { python: "Python", javascript: "JavaScript (Node.js)", other: "Java, C++ or another language" },
  code: "Your program",
  report: "What the runner printed",
  run: "Check",
  runOwn: "Run on my board",
  pack: {
    noPython: "This offline copy has no Python, so use the test pack.",
    download: "Download the test pack and unzip it.",
    run: "Run your program through it, on macOS or Linux, or on Windows:",
    java: "In a Java IDE, put Check.java beside your solution and run that.",
    paste: "Paste all that it prints here.",
  },
  loading: (percent: number) => (percent < 100 ? `Loading the language: ${percent}%` : "Starting the language…"),
  testing: (board: number, all: number) => (all > 0 ? `Board ${board} of ${all}…` : "Starting…"),
  shrinking: "Found a failing board. Making it smaller…",
  states: { passed: "Passed", wrong: "Wrong answer", crashed: "Crashed", slow: "Too slow" },
  passed: (boards: number) => `Right on all ${count(boards, "board")}.`,
  passedOwn: (answer: number) => `Right on your board: the classic task's answer is ${answer}.`,
  slowest: (ms: number) => `The slowest run took ${n(ms)} ms in this browser, which is no judge's clock.`,
  slow: (boards: number, size: string, seconds: number) =>
    boards === 0
      ? `It did not finish a board of ${size} within ${seconds} s. On a small board, look for a loop that never ends.`
      : `Right on the ${count(boards, "board")} that it finished, but a board of ${size} took over ${seconds} s. This is no judge's clock.`,
  slowCauses: {
    lab: "Common causes are trying every order of the three walls, six times the work, and a deep copy for each try.",
    tetromino: "A common cause is making a new visited array for each cell.",
  },
  failsOn: (size: string) => `It fails on a board of ${size}.`,
  known: {
    low: "Its answer is too low.",
    high: "Its answer is too high.",
    onlyExtra: "The last number is right, but it prints extra output before it. Remove your debugging prints.",
    extra: "It also prints more than the one number.",
    silent: "It prints nothing.",
    notANumber: "What it prints is not a whole number.",
    crashed: (line: number | undefined) =>
      line ? `It stops with an error on line ${line}.` : "It stops with an error.",
  },
  expected: "Expected",
  got: "Got",
  error: "Error",
  behavesAs: (mistake: string) => `Your program behaves as if it ${mistake}`,
  orAs: (mistake: string) => `It behaves equally as if it ${mistake}`,
  mistakes,
  copyInput: "Copy input",
  openIn: (panel: string) => `Open in ${panel}`,
  caption: "The failing board, with a best placement",
  showFailure: "Show the failing board",
  outdated: "The text has changed since this check.",
};
