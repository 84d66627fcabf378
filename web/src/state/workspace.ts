import { batch, computed, type Signal, signal } from "@preact/signals";
import { constants, type Grid, type ProblemId, type Puzzle } from "../engine/generated";
import { applyEdit, cutsOff, type Edit } from "./edit";
import { isEmbedded } from "./embedded";
import { type History, record, redo, relabel, undo } from "./history";
import { message } from "./message";
import { boardsOf, isOwn, newSheet, type Work } from "./sheet";
import { Shelf } from "./shelf";
import { moveSlots } from "./slots";
import { activePanel, activeProblem, type PanelId } from "./view";

const workspaces = new Map<ProblemId, Workspace>();

export function workspaceOf(problem: ProblemId): Workspace {
  const workspace = workspaces.get(problem);
  if (!workspace) throw new Error(`${problem} has no workspace`);
  return workspace;
}

/** One problem's puzzle. Every change passes through here, on its way to the history and the shelf. */
export class Workspace {
  private readonly history: Signal<History>;
  /** The history as it was before the step that `extend` adds to. */
  private stepStart: History | undefined;

  readonly puzzle = computed(() => this.history.value.puzzle);
  readonly sheet = computed(() => this.history.value.sheet);
  /** Several, after an import that held several. */
  readonly boards = computed(() => boardsOf(this.history.value));
  readonly canUndo = computed(() => this.history.value.past.length > 0);
  readonly canRedo = computed(() => this.history.value.future.length > 0);
  readonly shelf: Shelf;
  readonly limits: (typeof constants.problems)[ProblemId];

  constructor(
    readonly problem: ProblemId,
    example: Puzzle,
  ) {
    this.limits = constants.problems[problem];
    this.shelf = new Shelf(problem);
    this.history = signal({ puzzle: example, sheet: newSheet(), past: [], future: [] });
    workspaces.set(problem, this);
  }

  /** Puts the visitor's own board in the example's place, unless something else has come meanwhile. */
  async resume(): Promise<void> {
    const start = this.history.value;
    for (const work of await moveSlots(this.problem)) this.shelf.save(work);
    const work = await this.shelf.takeLastShown().catch(() => undefined);
    if (work && this.history.value === start) this.history.value = { ...start, ...work };
  }

  /** Swaps an unedited copy for the board itself, if the tab that had it has closed. */
  async reclaim(): Promise<void> {
    const copy = this.sheet.value;
    const work = copy.copyOf && !isOwn(copy) && (await this.shelf.take(copy.copyOf).catch(() => undefined));
    if (work && isOwn(work.sheet) && this.sheet.value === copy) this.open(work);
  }

  /** The puzzle, as a job's input: undefined unless this problem is showing, in one of `panels` if any are named. */
  whileShown(...panels: PanelId[]): Puzzle | undefined {
    const shown = activeProblem.value === this.problem && (panels.length === 0 || panels.includes(activePanel.value));
    return shown ? this.puzzle.value : undefined;
  }

  edit(edit: Edit): void {
    this.stepStart = undefined;
    this.extend(edit);
  }

  /** Adds to the last edit, so that a whole drag is one step. */
  extend(edit: Edit): void {
    const before = this.history.value;
    this.stepStart ??= before;
    const changedAt = Date.now();
    // What a resize cuts off stays in the list, with the board that it was part of.
    const sheet = cutsOff(before.puzzle, edit) ? newSheet({ changedAt }) : { ...before.sheet, changedAt };
    this.change(record(this.stepStart, { puzzle: applyEdit(before.puzzle, edit), sheet }));
  }

  /** Shows a puzzle that the visitor did not make. It is not saved until it is edited. */
  visit(puzzle: Puzzle, { fromLink = false } = {}): void {
    this.open({ puzzle, sheet: newSheet({ fromLink }) });
  }

  /** Shows work as it is, such as a saved board. */
  open(work: Work): void {
    const before = this.history.value;
    if (work.sheet.id === before.sheet.id) return;
    const after = record(before, work);
    // A link to the very board on screen brings nothing of anyone else's.
    const fromLink = work.sheet.fromLink && before.sheet.fromLink;
    this.stepStart = undefined;
    this.show(after === before ? relabel(before, { ...work.sheet, fromLink }) : after);
  }

  /** Takes imported boards as the visitor's own, and shows the first. Text has no K, so that stays. */
  import(boards: readonly Grid[]): void {
    const before = this.history.value;
    const sheet = newSheet({ changedAt: Date.now(), batch: boards.length > 1 ? { boards, chosen: 0 } : undefined });
    const after = record(before, { puzzle: { ...before.puzzle, grid: boards[0] ?? before.puzzle.grid }, sheet });
    this.jump(after === before && !isOwn(before.sheet) ? relabel(before, sheet) : after);
  }

  /** Shows another board of the batch. */
  choose(chosen: number): void {
    const before = this.history.value;
    const boards = this.boards.value;
    const puzzle = { ...before.puzzle, grid: boards[chosen] ?? before.puzzle.grid };
    this.jump(record(before, { puzzle, sheet: { ...before.sheet, batch: { boards, chosen } } }));
  }

  undo(): void {
    this.jump(undo(this.history.value));
  }

  redo(): void {
    this.jump(redo(this.history.value));
  }

  private jump(history: History): void {
    this.stepStart = undefined;
    this.change(history);
  }

  private change(after: History): void {
    const before = this.history.value;
    const { puzzle, sheet } = after;
    this.show(after);
    if (after === before || isEmbedded) return;
    if (isOwn(sheet)) this.shelf.save({ puzzle, sheet });
    else if (isOwn(before.sheet) && before.sheet.id === sheet.id) {
      this.shelf.withdraw(sheet.id);
    }
  }

  private show(history: History): void {
    batch(() => {
      message.value = undefined;
      this.history.value = history;
    });
  }
}
