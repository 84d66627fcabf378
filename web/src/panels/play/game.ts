import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { reveal } from "../../board/camera";
import { ask, watch } from "../../engine/client";
import type { Asks, Cell, Hint, ProblemId, Puzzle } from "../../engine/generated";
import { type Job, job } from "../../engine/job";
import { type Steady, steadyWhile } from "../../engine/steady";
import type { Wording } from "../../i18n";
import { sameCell } from "../../state/grid";
import type { Workspace } from "../../state/workspace";
import type { Summary } from "../solve/Answer";

export type ScoreOf<P extends ProblemId> = Asks[`${P}.score`]["result"];

export interface Rules<P extends ProblemId> {
  readonly problem: P;
  readonly texts: () => { left: (cells: number) => string; objections: Record<string, string> };
  /** How many cells make a whole placement. */
  readonly needed: () => number;
  /** Whether a placement is scored before it is whole. */
  readonly scoresEarly: boolean;
  readonly worth: (score: ScoreOf<P>) => number;
  /** The solver's best so far. */
  readonly best: () => Summary | undefined;
}

interface Attempt {
  readonly puzzle?: Puzzle;
  readonly cells: readonly Cell[];
  readonly wantsHint?: boolean;
  readonly gaveUp?: boolean;
  /** Why the last move was not made. */
  readonly objection?: Wording;
}

const fresh: Attempt = { cells: [] };

/** A player's attempt at one problem's puzzle. It never edits the board, and a new board starts a new attempt. */
export class Game<P extends ProblemId> {
  private readonly kept = signal(fresh);
  readonly attempt = computed(() => (this.kept.value.puzzle === this.workspace.puzzle.value ? this.kept.value : fresh));
  readonly whole = computed(() => this.attempt.value.cells.length === this.rules.needed());
  /** The cells on the board: the player's or, once they give up, the best. */
  readonly cells = computed(() => (this.attempt.value.gaveUp && this.rules.best()?.cells) || this.attempt.value.cells);
  readonly canUndo = computed(() => this.attempt.value.cells.length > 0);
  readonly score: ReadonlySignal<Job<ScoreOf<P>>>;
  readonly hint: ReadonlySignal<Job<Hint>>;
  readonly steady: Steady;

  constructor(
    readonly workspace: Workspace,
    readonly rules: Rules<P>,
  ) {
    const shown = computed(() => workspace.whileShown("play"));
    const scored = computed(() => {
      const cells = this.cells.value;
      return shown.value && (rules.scoresEarly || cells.length === rules.needed())
        ? { puzzle: shown.value, cells }
        : undefined;
    });
    this.score = job(
      () => scored.value,
      (attempt, report) => ask(`${rules.problem}.score` as const, attempt).then(report),
    );
    this.steady = steadyWhile(computed(() => !shown.value || (scored.value !== undefined && !this.score.value.done)));

    const best = computed(() => rules.best()?.cells);
    this.hint = job(
      () => {
        const { wantsHint, cells } = this.attempt.value;
        return wantsHint && shown.value && best.value
          ? { puzzle: shown.value, own: cells, best: best.value }
          : undefined;
      },
      (request, report, abort) => {
        const show = (hint: Hint): void => {
          report(hint);
          reveal(hint.cell);
        };
        return watch(`${rules.problem as ProblemId}.hint`, request, show, abort);
      },
    );
  }

  /** The worth of the player's own placement, once it is whole. */
  value(): number | undefined {
    const score = this.score.value.value;
    return score && this.whole.value && !this.attempt.value.gaveUp ? this.rules.worth(score) : undefined;
  }

  place(cells: readonly Cell[]): void {
    this.kept.value = { puzzle: this.workspace.puzzle.value, cells };
  }

  undo(): void {
    this.place(this.attempt.value.cells.slice(0, -1));
  }

  /** Takes the cell back if it is the player's, and tells whether it was. */
  takeBack(cell: Cell): boolean {
    const { cells } = this.attempt.value;
    const rest = cells.filter((own) => !sameCell(own, cell));
    if (rest.length < cells.length) this.place(rest);
    return rest.length < cells.length;
  }

  update(change: Pick<Attempt, "wantsHint" | "gaveUp" | "objection">): void {
    this.kept.value = { puzzle: this.workspace.puzzle.value, cells: this.attempt.value.cells, ...change };
  }
}
