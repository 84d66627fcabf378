import type { Puzzle } from "../engine/generated";
import { applyPatch, type Patch, patchBetween, patchBytes } from "./patch";

/** A puzzle with its past and future. */
export interface History {
  readonly puzzle: Puzzle;
  /** While the puzzle is only visited, and still unedited: the visitor's own, which it stands in front of. */
  readonly displaced?: Puzzle | undefined;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

interface Step {
  readonly patch: Patch;
  readonly displaced: Puzzle | undefined;
}

/** Twelve replacements of the largest board. Older steps are forgotten. */
const maxBytes = 48_000_000;

/** Moves on to a new puzzle. One that equals the current puzzle is no step. */
export function record(history: History, puzzle: Puzzle, displaced?: Puzzle): History {
  const patch = patchBetween(puzzle, history.puzzle);
  if (!patch) return history;
  const past = [...history.past, { patch, displaced: history.displaced }];
  let bytes = 0;
  const lastForgotten = past.findLastIndex((step) => {
    bytes += patchBytes(step.patch);
    return bytes > maxBytes;
  });
  return { puzzle, displaced, past: past.slice(lastForgotten + 1), future: [] };
}

export function undo(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const puzzle = applyPatch(history.puzzle, step.patch);
  const back = { patch: patchBetween(puzzle, history.puzzle) ?? history.puzzle, displaced: history.displaced };
  return { puzzle, displaced: step.displaced, past: history.past.slice(0, -1), future: [...history.future, back] };
}

const mirrored = (history: History): History => ({ ...history, past: history.future, future: history.past });

export const redo = (history: History): History => mirrored(undo(mirrored(history)));
