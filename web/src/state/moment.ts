// Where the visitor is within a puzzle. Another puzzle starts afresh.
import { signal } from "@preact/signals";
import type { ProblemId, Puzzle } from "../engine/generated";
import type { Moment } from "./link";
import type { Workspace } from "./workspace";

const moments = signal<Partial<Record<ProblemId, Moment & { puzzle: Puzzle }>>>({});
const picks = signal<Partial<Record<ProblemId, { pick: string | undefined; grid: Puzzle["grid"] }>>>({});

/** Another puzzle starts from its first step, with the switch as it was. */
export function momentOf({ problem, puzzle }: Workspace): Moment {
  const kept = moments.value[problem];
  return { step: kept?.puzzle === puzzle.value ? kept.step : 0, variant: kept?.variant ?? false };
}

export function setMoment({ problem, puzzle }: Workspace, moment: Moment): void {
  moments.value = { ...moments.value, [problem]: { ...moment, puzzle: puzzle.value } };
}

/** The runner-up that Solve shows in place of the answer, if one was picked. */
export function pickOf({ problem, puzzle }: Workspace): string | undefined {
  const kept = picks.value[problem];
  return kept?.grid === puzzle.value.grid ? kept.pick : undefined;
}

export function setPick({ problem, puzzle }: Workspace, pick: string | undefined): void {
  picks.value = { ...picks.value, [problem]: { pick, grid: puzzle.value.grid } };
}
