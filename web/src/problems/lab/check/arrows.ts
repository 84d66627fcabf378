import type { Cell } from "../../../engine/generated";

/** Steps as arrows, two for a step of two cells. */
export const arrowsOf = (steps: readonly Cell[]): string =>
  steps
    .map(({ row, col }) =>
      "↖↑↗←·→↙↓↘".charAt(3 * Math.sign(row) + Math.sign(col) + 4).repeat(Math.max(Math.abs(row), Math.abs(col))),
    )
    .join(" ");
