import type { FunctionComponent } from "preact";
import type { Look } from "../board/scene";
import type { Grid, ProblemId, Puzzle } from "../engine/generated";
import type { OnDemand } from "../engine/onDemand";
import type { Wording } from "../i18n";
import type { Panel } from "../panels/panel";
import type { Dice } from "../state/random";
import type { PanelId } from "../state/view";
import type { Workspace } from "../state/workspace";

/** Everything in which one problem differs from another. */
export interface Problem {
  readonly id: ProblemId;
  /** Its number at the judge, which is what people search for. */
  readonly number: number;
  readonly texts: () => { name: string; keys: Record<string, string> };
  readonly workspace: Workspace;
  /** What a cleared or newly added cell holds. */
  readonly blank: number;
  /** A board with no answer on it. */
  readonly look: (grid: Grid) => Look;
  readonly examples: readonly Example[];
  readonly randomKinds: readonly RandomKind[];
  readonly statement: OnDemand<FunctionComponent>;
  readonly solvePanel: Panel;
  readonly panels: Record<Exclude<PanelId, "solve">, OnDemand<Panel>>;
}

export interface Example {
  readonly name: Wording;
  /** A function, so that a large one is made only when it is wanted. */
  readonly puzzle: () => Puzzle;
}

export interface RandomKind {
  readonly name: Wording;
  readonly draw: (rows: number, cols: number, roll: Dice) => Grid;
}
