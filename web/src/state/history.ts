import { applyPatch, type Patch, patchBetween, patchBytes } from "./patch";
import { newSheet, type Sheet, type Work } from "./sheet";

/** The work on screen, with its past and future. */
export interface History extends Work {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

interface Step {
  readonly patch: Patch;
  readonly sheet: Sheet;
}

/** Twelve replacements of the largest board. Older steps are forgotten. */
const maxBytes = 48_000_000;

/** Moves on to new work. If it would look the same, that is no step, and the history comes back as it was. */
export function record(history: History, { puzzle, sheet }: Work): History {
  const patch = patchBetween(puzzle, history.puzzle);
  if (!patch && sheet.batch === history.sheet.batch) return history;
  const earlier = sheet.id === history.sheet.id ? history.past : sealed(history);
  const past = [...earlier, { patch: patch ?? history.puzzle, sheet: history.sheet }];
  let bytes = 0;
  const lastForgotten = past.findLastIndex((step) => {
    bytes += patchBytes(step.patch);
    return bytes > maxBytes;
  });
  return { puzzle, sheet, past: past.slice(lastForgotten + 1), future: [] };
}

/** Puts the work on another sheet, without a step. */
export const relabel = (history: History, sheet: Sheet): History => ({ ...history, sheet, past: sealed(history) });

/** A board that is left stays saved as it was left. Undo still shows its earlier states, but as a board of their own. */
function sealed({ past, sheet: { id } }: History): readonly Step[] {
  const former = newSheet();
  return past.map((step) => (step.sheet.id === id ? { ...step, sheet: { ...former, batch: step.sheet.batch } } : step));
}

export function undo(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const puzzle = applyPatch(history.puzzle, step.patch);
  const back = { patch: patchBetween(puzzle, history.puzzle) ?? history.puzzle, sheet: history.sheet };
  return { puzzle, sheet: step.sheet, past: history.past.slice(0, -1), future: [...history.future, back] };
}

const mirrored = (history: History): History => ({ ...history, past: history.future, future: history.past });

export const redo = (history: History): History => mirrored(undo(mirrored(history)));
