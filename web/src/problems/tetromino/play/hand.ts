// The piece that a player holds, to turn, flip and drop.
import { signal } from "@preact/signals";
import { clamp } from "../../../board/layout";
import { type Cell, constants, type Grid } from "../../../engine/generated";
import { contains } from "../../../state/grid";

export const { orientations } = constants.tetromino;
export type Orientation = (typeof orientations)[number];

/** Undefined while the player picks single cells. */
export const held = signal<Orientation | undefined>(undefined);

/** The cells under a piece that is held over `centre`, pushed in from the edges; none if it cannot fit. */
export function cellsUnder(grid: Grid, piece: Orientation, centre: Cell): Cell[] {
  const fitted = (axis: keyof Cell, side: number): number => {
    const offsets = piece.cells.map((offset) => offset[axis]);
    return clamp(centre[axis], -Math.min(...offsets), side - 1 - Math.max(...offsets));
  };
  const [row, col] = [fitted("row", grid.rows), fitted("col", grid.cols)];
  const cells = piece.cells.map((offset) => ({ row: row + offset.row, col: col + offset.col }));
  return cells.every((cell) => contains(grid, cell)) ? cells : [];
}
