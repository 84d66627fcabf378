// What the test pack's runners print, pasted back. docs/test-pack.md has the format.
import { ask } from "../../engine/client";
import { Fault } from "../../engine/fault";
import type { ProblemId } from "../../engine/generated";
import type { Outcome } from "../../runner";
import { size } from "./examine";
import { resultOf } from "./output";
import { failedOn, isFailure, type Run, type Verdict } from "./verdict";

const packLimitMs = 10_000;
const boardLine = /^\W*([a-z]+)-(\d+): (output|crash|timeout)\b ?(.*)$/;

/** The outcome of each board, by its number. Other lines are a terminal's own. */
export function readReport(text: string, problem: ProblemId, cases: number): Map<number, Outcome> {
  const outcomes = new Map<number, Outcome>();
  let other = "";
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, name, digits, kind, rest = ""] = boardLine.exec(line.replace(/\s/g, " ")) ?? [];
    if (name !== problem) {
      other ||= name ?? "";
      continue;
    }
    const board = Number(digits);
    if (board < 1 || board > cases) throw new Fault("reportUnknownBoard", { line: index + 1, got: board, want: cases });
    if (outcomes.has(board)) throw new Fault("reportRepeats", { line: index + 1, got: board });
    const outcome: Outcome =
      kind === "output"
        ? { kind: "finished", output: rest, ms: 0 }
        : kind === "crash"
          ? { kind: "crashed", error: rest.trim(), line: undefined, ms: 0 }
          : { kind: "timedOut" };
    outcomes.set(board, outcome);
  }
  if (outcomes.size === 0) throw new Fault(other ? "reportOfOther" : "reportEmpty", { text: other });
  return outcomes;
}

export async function judgeReport(problem: ProblemId, text: string): Promise<Verdict> {
  const { cases, traps } = await ask("check.suite", { problem });
  const outcomes = readReport(text, problem, cases);
  const runs: Run[] = [];
  for (const [board, outcome] of [...outcomes].sort(([a], [b]) => a - b)) {
    const trial = await ask("check.case", { problem, index: board - 1 });
    runs.push({ trial, result: resultOf(outcome, trial.expected) });
  }

  const [failure] = runs.filter(isFailure).sort((a, b) => size(a) - size(b));
  const trapsRun = [...outcomes].filter(([board, { kind }]) => board <= traps && kind !== "timedOut").length;
  if (failure) return failedOn(problem, failure, trapsRun === traps ? runs : []);
  const late = runs.find(({ result }) => result.kind === "timedOut");
  const right = runs.filter(({ result }) => result.kind === "right").length;
  if (late) return { state: "slow", boards: right, trial: late.trial, limitMs: packLimitMs };
  if (right < cases) throw new Fault("reportPartial", { got: right, want: cases });
  return { state: "passed", boards: cases };
}
