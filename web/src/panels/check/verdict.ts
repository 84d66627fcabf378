import { ask } from "../../engine/client";
import type { Finding, Observation, ProblemId, Trial } from "../../engine/generated";
import type { Result } from "./output";

/** One board, and what the program did on it. */
export interface Run {
  readonly trial: Trial;
  readonly result: Result;
}

export type Verdict =
  | { state: "running"; phase: "loading" | "testing" | "shrinking"; done: number; all: number }
  | { state: "passed"; boards: number; slowestMs?: number | undefined; ownAnswer?: number }
  | { state: "wrong" | "crashed"; failure: Run; findings: readonly Finding[] }
  | { state: "slow"; boards: number; trial: Trial; limitMs: number };

export const isFailure = ({ result }: Run): boolean => result.kind === "wrong" || result.kind === "crashed";

/** A stack or a heap that runs out. Where that happens depends on the machine, not only on the board. */
export const ranOutOfRoom = ({ result }: Run): boolean =>
  result.kind === "crashed" && /call stack|too many (function )?arguments|recursion|MemoryError/i.test(result.error);

/** Go names a mistake only if its wrong solver agrees with every run, so an output that is no number names none. */
export async function failedOn(problem: ProblemId, failure: Run, runs: readonly Run[]): Promise<Verdict> {
  const observations: Observation[] = [];
  let readable = true;
  for (const { trial, result } of runs) {
    if (result.kind === "timedOut") continue;
    const output = result.kind === "crashed" ? 0 : result.value;
    if (output === undefined) readable = false;
    else observations.push({ grid: trial.grid, crashed: result.kind === "crashed", output });
  }
  const { findings } =
    readable && runs.length > 0 ? await ask("check.diagnose", { problem, observations }) : { findings: [] };
  // Go sees only that the large boards crash, as they might for many reasons.
  const overflowed =
    failure.result.kind === "crashed" && failure.result.error.includes("RangeError") && ranOutOfRoom(failure);
  return {
    state: failure.result.kind === "crashed" ? "crashed" : "wrong",
    failure,
    findings: findings.filter(({ kind }) => kind !== "spreadOverflow" || overflowed),
  };
}
