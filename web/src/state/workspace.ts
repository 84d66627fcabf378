import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { constants, type ProblemId, type Puzzle } from "../engine/generated";
import { Autosave } from "./autosave";
import { applyEdit, type Edit } from "./edit";
import { type History, record, redo, undo } from "./history";
import { message } from "./message";
import { activePanel, activeProblem, type PanelId } from "./view";

const workspaces = new Map<ProblemId, Workspace>();

export function workspaceOf(problem: ProblemId): Workspace {
  const workspace = workspaces.get(problem);
  if (!workspace) throw new Error(`${problem} has no workspace`);
  return workspace;
}

/** One problem's puzzle. Every change passes through here, on its way to the history and the autosave. */
export class Workspace {
  private readonly history: Signal<History>;
  private readonly autosave: Autosave;
  /** The history as it was before the step that `extend` adds to. */
  private stepStart: History | undefined;

  readonly puzzle = computed(() => this.history.value.puzzle);
  readonly canUndo = computed(() => this.history.value.past.length > 0);
  readonly canRedo = computed(() => this.history.value.future.length > 0);
  /** The visitor's own board from before they edited a link's. */
  readonly previous: ReadonlySignal<Puzzle | undefined>;
  readonly limits: (typeof constants.problems)[ProblemId];

  constructor(
    readonly problem: ProblemId,
    private readonly example: Puzzle,
  ) {
    this.limits = constants.problems[problem];
    this.autosave = new Autosave(problem);
    this.previous = this.autosave.previous;
    this.history = signal({ puzzle: this.autosave.load() ?? example, past: [], future: [] });
    workspaces.set(problem, this);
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
    const after = record(this.stepStart, applyEdit(before.puzzle, edit));
    if (before.displaced && !after.displaced) {
      this.autosave.keepAsPrevious(before.displaced === this.example ? undefined : before.displaced);
    }
    this.show(after);
  }

  /** Shows a puzzle from a link or a panel, which is not saved until it is edited. */
  visit(puzzle: Puzzle): void {
    const now = this.history.value;
    this.jump(record(now, puzzle, now.displaced ?? now.puzzle));
  }

  undo(): void {
    this.jump(undo(this.history.value));
  }

  redo(): void {
    this.jump(redo(this.history.value));
  }

  private jump(history: History): void {
    this.stepStart = undefined;
    this.show(history);
  }

  private show(history: History): void {
    const own = ({ displaced, puzzle }: History): Puzzle => displaced ?? puzzle;
    const ownChanged = own(history) !== own(this.history.value);
    batch(() => {
      message.value = undefined;
      this.history.value = history;
    });
    if (ownChanged) this.autosave.save(own(history));
  }
}
