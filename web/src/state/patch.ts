import type { Grid, Puzzle } from "../engine/generated";

/** The way from one puzzle to another: the changed cells, or the whole board if they are many. */
export type Patch = { k: number; indexes: Int32Array; values: Int32Array } | { k: number; grid: Grid };

const mostChanges = 10_000;

/** Returns undefined if the puzzles are equal. */
export function patchBetween(from: Puzzle, to: Puzzle): Patch | undefined {
  if (from.grid.rows !== to.grid.rows || from.grid.cols !== to.grid.cols) return to;
  const [before, after] = [from.grid.values, to.grid.values];
  const changed: number[] = [];
  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index] && changed.push(index) > mostChanges) return to;
  }
  if (changed.length === 0 && from.k === to.k) return undefined;
  const indexes = Int32Array.from(changed);
  return { k: to.k, indexes, values: indexes.map((index) => after[index] ?? 0) };
}

export function applyPatch({ grid }: Puzzle, patch: Patch): Puzzle {
  if ("grid" in patch) return patch;
  const values = grid.values.slice();
  patch.indexes.forEach((index, at) => {
    values[index] = patch.values[at] ?? 0;
  });
  return { grid: { ...grid, values }, k: patch.k };
}

export function patchBytes(patch: Patch): number {
  return "grid" in patch ? patch.grid.values.byteLength : 2 * patch.values.byteLength;
}
