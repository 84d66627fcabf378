import type { Cell, Grid, Puzzle } from "../engine/generated";
import { contains, gridOf, indexOf, valueAt } from "./grid";

export type Edit =
  | { kind: "paint"; cells: readonly Cell[]; value: number }
  | { kind: "resize"; rows: number; cols: number; blank: number }
  | { kind: "setK"; k: number }
  /** Without a K, the current one stays. */
  | { kind: "replace"; grid: Grid; k?: number };

export function applyEdit({ grid, k }: Puzzle, edit: Edit): Puzzle {
  switch (edit.kind) {
    case "paint": {
      const values = grid.values.slice();
      for (const cell of edit.cells) if (contains(grid, cell)) values[indexOf(grid, cell)] = edit.value;
      return { grid: { ...grid, values }, k };
    }
    case "resize": {
      const kept = (row: number, col: number): number =>
        contains(grid, { row, col }) ? valueAt(grid, { row, col }) : edit.blank;
      return { grid: gridOf(edit.rows, edit.cols, kept), k };
    }
    case "setK":
      return { grid, k: edit.k };
    case "replace":
      return { grid: edit.grid, k: edit.k ?? k };
  }
}
