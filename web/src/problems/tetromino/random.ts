import { gridOf } from "../../state/grid";
import type { RandomKind } from "../problem";

export const randomKinds: readonly RandomKind[] = [
  {
    name: (t) => t.app.random,
    // Single digits are easy to add up, but a large board of them is all ties.
    draw: (rows, cols, roll) =>
      gridOf(rows, cols, () => roll(1, rows * cols <= 100 ? 9 : rows * cols <= 900 ? 99 : 1000)),
  },
];
