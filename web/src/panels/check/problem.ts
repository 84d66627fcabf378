import type { JSX } from "preact";
import type { Scene } from "../../board/scene";
import type { Cell, CheckFact, CheckFinding, Grid } from "../../engine/generated";

/** What one problem adds to Check code. */
export interface CheckedProblem<Detail> extends ProblemWords {
  /** Asks Go for whatever else it takes to draw a placement. */
  readonly detail: (grid: Grid, cells: readonly Cell[]) => Promise<Detail>;
  readonly scene: (grid: Grid, cells: readonly Cell[], detail: Detail | undefined) => Scene;
}

/** For each fact: what the program does, and where to look in its code. */
export type FactWords = Partial<Record<CheckFact, (finding: CheckFinding) => [does: string, advice: string]>>;

export interface ProblemWords {
  readonly texts: () => { readonly facts: FactWords; readonly slowCauses: readonly string[] };
  readonly Drawing: (props: { finding: CheckFinding }) => JSX.Element | null;
}
