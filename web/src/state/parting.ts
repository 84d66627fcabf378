// A write to the database that begins as the page unloads is often lost, but localStorage takes a board at once.
// So a page leaves there what it has not saved yet. docs/formats.md describes the notes.
import type { ProblemId } from "../engine/generated";
import { readPlainLink, writePlainLink } from "./link";
import { boardsOf, type Work } from "./sheet";
import { readStored, removeStored, storedUnder, writeStored } from "./storage";

interface Note {
  readonly changedAt: number | undefined;
  readonly links: readonly string[];
  readonly chosen: number;
}

const keyOf = (problem: ProblemId, id: string): string => `${problem}.unsaved.${id}`;

export function writeNote(problem: ProblemId, work: Work): void {
  const { id, changedAt, batch } = work.sheet;
  const links = boardsOf(work).map((grid) => writePlainLink({ problem, puzzle: { ...work.puzzle, grid }, view: {} }));
  const note: Note = { changedAt, links, chosen: batch?.chosen ?? 0 };
  writeStored(keyOf(problem, id), JSON.stringify(note), { quietly: true });
}

/** A note is never older than the board in the database, because whoever writes that removes it. */
export function readNote(problem: ProblemId, id: string): Work | undefined {
  try {
    const { changedAt, links, chosen }: Note = JSON.parse(readStored(keyOf(problem, id)) ?? "");
    const puzzles = links.map((link) => readPlainLink(link).puzzle);
    const puzzle = puzzles[chosen];
    const batch = links.length > 1 ? { boards: puzzles.map(({ grid }) => grid), chosen } : undefined;
    return puzzle && { puzzle, sheet: { id, changedAt, batch } };
  } catch {
    return undefined; // There is none, or it is damaged and must not hide the database's board.
  }
}

export const readNotes = (problem: ProblemId): Work[] =>
  storedUnder(keyOf(problem, "")).flatMap((id) => readNote(problem, id) ?? []);

export const removeNote = (problem: ProblemId, id: string): void => removeStored(keyOf(problem, id));
