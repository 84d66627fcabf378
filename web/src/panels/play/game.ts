import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { reveal } from "../../board/camera";
import { ask, watch } from "../../engine/client";
import type { Asks, Attempt, Cell, Hint, Move, Objection, ProblemId, Puzzle } from "../../engine/generated";
import { type Job, job } from "../../engine/job";
import { type Steady, steadyWhile } from "../../engine/steady";
import type { Workspace } from "../../state/workspace";
import type { Summary } from "../solve/Answer";

type Position<P extends ProblemId> = Asks[`${P}.play`]["result"];

export interface Rules<P extends ProblemId> {
  readonly problem: P;
  readonly texts: () => { left: (cells: number) => string; objections: Partial<Record<Objection, string>> };
  /** The solver's search for the target. */
  readonly search: () => Job<unknown>;
  /** Its best so far. */
  readonly best: () => Summary | undefined;
}

interface Progress {
  readonly puzzle?: Puzzle;
  readonly moves: readonly Move[];
  readonly wantsHint?: boolean;
  readonly gaveUp?: boolean;
}

const fresh: Progress = { moves: [] };
const noCells: readonly Cell[] = [];
const noTarget = -1;

/**
 * A player's moves on one problem's puzzle, and what Go makes of them. It never edits the board, and a new board
 * starts a new attempt.
 */
export class Game<P extends ProblemId> {
  private readonly kept = signal(fresh);
  private readonly answered = signal<{ asked: Attempt; position: Position<P>; own: readonly Cell[] } | undefined>(
    undefined,
  );
  /** The last answer about this board. It outlives its question, so that the cells stay up until the next comes. */
  private readonly latest = computed(() =>
    this.answered.value?.asked.puzzle === this.workspace.puzzle.value ? this.answered.value : undefined,
  );
  private readonly own = computed(() => this.latest.value?.own ?? noCells);
  private readonly moves = computed(() => this.attempt.value.moves);

  readonly attempt = computed(() => (this.kept.value.puzzle === this.workspace.puzzle.value ? this.kept.value : fresh));
  readonly best = computed(() => this.rules.best());
  readonly position = computed(() => this.latest.value?.position);
  /** Whether `position` follows from every move so far. */
  readonly upToDate = computed(() => this.latest.value?.asked.moves === this.moves.value);
  /** The cells on the board: the player's or, once they give up, the best. */
  readonly cells = computed(() => (this.attempt.value.gaveUp && this.best.value?.cells) || this.own.value);
  readonly canUndo = computed(() => (this.upToDate.value ? this.own.value : this.moves.value).length > 0);
  readonly judging: ReadonlySignal<Job<never>>;
  readonly hint: ReadonlySignal<Job<Hint>>;
  readonly steady: Steady;

  constructor(
    readonly workspace: Workspace,
    readonly rules: Rules<P>,
  ) {
    const shown = computed(() => workspace.whileShown("play"));
    const best = computed(() => this.best.value?.value ?? noTarget);
    const bound = computed(() => this.best.value?.bound ?? noTarget);
    this.judging = job(
      () => shown.value && { puzzle: shown.value, moves: this.moves.value, best: best.value, bound: bound.value },
      (attempt, _, abort) => this.judge(attempt, abort),
    );
    this.steady = steadyWhile(computed(() => !shown.value || !this.judging.value.done));

    const bestCells = computed(() => this.best.value?.cells);
    this.hint = job(
      () =>
        this.attempt.value.wantsHint && this.upToDate.value && shown.value && bestCells.value
          ? { puzzle: shown.value, own: this.own.value, best: bestCells.value }
          : undefined,
      (request, report, abort) => {
        const show = (hint: Hint): void => {
          report(hint);
          reveal(hint.cell);
        };
        return watch(`${rules.problem as ProblemId}.hint`, request, show, abort);
      },
    );
  }

  private async judge(asked: Attempt, abort: AbortSignal): Promise<void> {
    const position = await ask(`${this.rules.problem}.play` as const, asked, abort);
    if (abort.aborted) return;
    // A new target leaves the same cells, which must not start the hint's search again.
    const own = this.upToDate.value ? this.own.value : position.judgement.cells;
    this.answered.value = { asked, position, own };
  }

  /** What the player has achieved, which is nothing once they give up. */
  result(): { value: number | undefined; won: boolean } {
    const judgement = this.attempt.value.gaveUp ? undefined : this.position.value?.judgement;
    return { value: judgement?.value ?? undefined, won: judgement?.standing === "won" };
  }

  move(move: Move): void {
    this.kept.value = { puzzle: this.workspace.puzzle.value, moves: [...this.moves.value, move] };
  }

  undo(): void {
    this.move({ kind: "undo", cells: [] });
  }

  reset(): void {
    this.kept.value = fresh;
  }

  update(wish: Pick<Progress, "wantsHint" | "gaveUp">): void {
    this.kept.value = { puzzle: this.workspace.puzzle.value, moves: this.moves.value, ...wish };
  }
}
