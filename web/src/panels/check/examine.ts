// The loop over boards. Go supplies each board and never waits on the program.
import { ask } from "../../engine/client";
import type { ProblemId, Trial } from "../../engine/generated";
import type { Runner } from "../../runner";
import { resultOf } from "./output";
import { failedOn, isFailure, type Run, ranOutOfRoom, type Verdict } from "./verdict";

/** Making a board smaller is worth a wait; tidying its cells is not. */
const [cuttingMs, tidyingMs] = [8000, 600];

/** One program under test, with everything that it has done so far. */
export class Examination {
  private readonly runs: Run[] = [];
  private slowestMs = 0;

  constructor(
    private readonly problem: ProblemId,
    private readonly runner: Runner,
    private readonly limitMs: number,
    private readonly onProgress: (verdict: Verdict) => void,
  ) {}

  /** Runs the suite to its first failure, then shrinks that board and names the mistake. */
  async suite(): Promise<Verdict> {
    const { problem } = this;
    const { cases, traps } = await ask("check.suite", { problem });
    let failure: Run | undefined;
    // The traps tell the mistakes apart, so they all run even after a failure.
    for (let index = 0; index < (failure ? traps : cases); index++) {
      this.onProgress({ state: "running", phase: "testing", done: index, all: cases });
      const run = await this.run(await ask("check.case", { problem, index }));
      if (run.result.kind === "timedOut") return failure ? failedOn(problem, failure, []) : this.slow(run, index);
      if (isFailure(run) && (!failure || size(run) < size(failure))) failure = run;
    }
    if (!failure) return { state: "passed", boards: cases, slowestMs: this.slowestMs };
    // Cut down to the edge of this browser's stack, the board would no longer fail on the learner's own machine.
    return failedOn(problem, ranOutOfRoom(failure) ? failure : await this.shrink(failure), this.runs);
  }

  /** One board says too little to name a mistake. */
  async single(trial: Trial): Promise<Verdict> {
    this.onProgress({ state: "running", phase: "testing", done: 0, all: 1 });
    const run = await this.run(trial);
    if (run.result.kind === "timedOut") return this.slow(run, 0);
    if (isFailure(run)) return failedOn(this.problem, run, []);
    return { state: "passed", boards: 1, slowestMs: this.slowestMs, ownAnswer: trial.expected };
  }

  /** Adopts each simpler board that still fails the same way, until a whole pass finds none. */
  private async shrink(start: Run): Promise<Run> {
    const began = performance.now();
    let [failure, from, changed, tidiedMs] = [start, 0, false, 0];
    while (performance.now() - began < cuttingMs && tidiedMs < tidyingMs) {
      this.onProgress({ state: "running", phase: "shrinking", done: 0, all: 0 });
      const asked = performance.now();
      const candidate = await ask("check.smaller", { problem: this.problem, grid: failure.trial.grid, from });
      if (!candidate) {
        if (!changed) break;
        [from, changed] = [0, false];
        continue;
      }
      const run = await this.run(candidate.trial);
      if (run.result.kind === "timedOut") break;
      if (!candidate.smaller) tidiedMs += performance.now() - asked;
      if (run.result.kind !== failure.result.kind) from = candidate.place + 1;
      else [failure, from, changed] = [run, candidate.smaller ? 0 : candidate.place, !candidate.smaller];
    }
    return failure;
  }

  private async run(trial: Trial): Promise<Run> {
    const outcome = await this.runner.run(trial.text);
    if ("ms" in outcome) this.slowestMs = Math.max(this.slowestMs, outcome.ms);
    const run = { trial, result: resultOf(outcome, trial.expected) };
    this.runs.push(run);
    return run;
  }

  private slow({ trial }: Run, boards: number): Verdict {
    return { state: "slow", boards, trial, limitMs: this.limitMs };
  }
}

export const size = ({ trial }: Run): number => trial.grid.values.length;
