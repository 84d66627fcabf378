import { signal } from "@preact/signals";
import type { ProblemId, Puzzle } from "../engine/generated";
import type { Workspace } from "./workspace";

/** A place in the replay of the textbook method. */
export interface Moment {
  readonly step: number;
  /** The problem's one switch: the ordered search, or the walk without the T. */
  readonly variant: boolean;
}

const moments = signal<Partial<Record<ProblemId, Moment & { puzzle: Puzzle }>>>({});

/** Another puzzle starts from its first step, with the switch as it was. */
export function momentOf({ problem, puzzle }: Workspace): Moment {
  const kept = moments.value[problem];
  return { step: kept?.puzzle === puzzle.value ? kept.step : 0, variant: kept?.variant ?? false };
}

export function setMoment({ problem, puzzle }: Workspace, moment: Moment): void {
  moments.value = { ...moments.value, [problem]: { ...moment, puzzle: puzzle.value } };
}
