import { type Signal, signal } from "@preact/signals";
import { Fault } from "../engine/fault";
import type { ProblemId, Puzzle } from "../engine/generated";
import { readPlainLink, writePlainLink } from "./link";
import { warning } from "./message";
import { readStored, writeStored } from "./storage";

/** Boards with more cells are saved once the edits rest, since writing one takes a noticeable time. */
const instantCells = 10_000;
const restMs = 400;

const unsaved = new Set<Autosave>();

/** Saves what is still waiting. The page calls it when it is hidden or closed. */
export function flushAutosaves(): void {
  for (const autosave of unsaved) autosave.flush();
}

/** One problem's two stored boards, each held as an uncompressed link. */
export class Autosave {
  readonly previous: Signal<Puzzle | undefined>;
  private waiting: Puzzle | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** What this tab last read or wrote, to notice a board that another tab has saved since. */
  private known: string | null = null;

  constructor(private readonly problem: ProblemId) {
    this.previous = signal(this.parse(readStored(`${problem}.previous`)));
  }

  load(): Puzzle | undefined {
    this.known = readStored(`${this.problem}.board`);
    return this.parse(this.known);
  }

  save(puzzle: Puzzle): void {
    this.waiting = puzzle;
    unsaved.add(this);
    clearTimeout(this.timer);
    if (puzzle.grid.values.length <= instantCells) this.flush();
    else this.timer = setTimeout(() => this.flush(), restMs);
  }

  flush(): void {
    if (!this.waiting) return;
    this.write("board", this.waiting);
    this.known = readStored(`${this.problem}.board`);
    this.waiting = undefined;
    unsaved.delete(this);
  }

  /** Keeps the board that the next save will replace: `own`, unless another tab has saved a newer one. */
  keepAsPrevious(own: Puzzle | undefined): void {
    const stored = readStored(`${this.problem}.board`);
    const kept = (stored !== this.known && this.parse(stored)) || own;
    if (!kept) return;
    this.previous.value = kept;
    this.write("previous", kept);
  }

  private write(slot: "board" | "previous", puzzle: Puzzle): void {
    writeStored(`${this.problem}.${slot}`, writePlainLink({ problem: this.problem, puzzle, view: {} }));
  }

  private parse(text: string | null): Puzzle | undefined {
    try {
      return text === null ? undefined : readPlainLink(text).puzzle;
    } catch (cause) {
      const newer = Fault.from(cause).code === "linkNewer";
      warning.value = (t) => (newer ? t.app.savedByNewer : t.app.savedDamaged);
      return undefined;
    }
  }
}
