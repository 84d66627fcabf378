import type { FaultWords } from "../../i18n";
import { count, n } from "../../i18n/format";

const faults: FaultWords = {
  reportEmpty: () => "There are no result lines here. Paste what the runner printed, not your program.",
  reportOfOther: (f) => `These results are for “${f.text}”. Switch to that problem and paste them there.`,
  reportPartial: (f) =>
    `These ${n(f.got)} boards are right, but the pack has ${n(f.want)}. Paste all that the runner printed.`,
  reportRepeats: (f) => `Line ${f.line}: board ${f.got} comes a second time. Paste the results of one run only.`,
  reportUnknownBoard: (f) => `Line ${f.line}: there is no board ${f.got}; the pack has ${f.want}. Download it again.`,
};

export const en = {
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
  mistakes: {
    swapped: "mixed up rows and columns (N and M). Square boards hide that.",
  },
  copyInput: "Copy input",
  openIn: (panel: string) => `Open in ${panel}`,
  caption: "The failing board, with a best placement",
  showFailure: "Show the failing board",
  outdated: "The text has changed since this check.",
  faults,
};
