import type { JSX } from "preact";
import type { Scene } from "../../board/scene";
import type { Cell, CheckMistakeKind, Grid } from "../../engine/generated";

/** What one problem adds to Check code. */
export interface CheckedProblem<Detail> extends ProblemWords {
  /** Asks Go for whatever else it takes to draw a placement. */
  readonly detail: (grid: Grid, cells: readonly Cell[]) => Promise<Detail>;
  readonly scene: (grid: Grid, cells: readonly Cell[], detail: Detail | undefined) => Scene;
}

export interface ProblemWords {
  readonly texts: () => {
    readonly mistakes: Partial<Record<CheckMistakeKind, string>>;
    readonly slowCauses: readonly string[];
  };
  /** A small picture of a shape that was missed. */
  readonly Shape?: (props: { cells: readonly Cell[] }) => JSX.Element;
}
