// The piece that a player holds, to turn, flip and drop.
import { signal } from "@preact/signals";
import { clamp } from "../../../board/layout";
import { type Cell, constants, type Grid } from "../../../engine/generated";

export const { orientations } = constants.tetromino;
export type Orientation = (typeof orientations)[number];

/** Undefined while the player picks single cells. */
export const held = signal<Orientation | undefined>(undefined);

/** The cells under a piece that is held over `centre`, pushed in from the edges. One that cannot fit overhangs. */
export function cellsUnder(grid: Grid, piece: Orientation, centre: Cell): Cell[] {
  const fitted = (axis: keyof Cell, side: number): number => {
    const offsets = piece.cells.map((offset) => offset[axis]);
    return clamp(centre[axis], -Math.min(...offsets), side - 1 - Math.max(...offsets));
  };
  const [row, col] = [fitted("row", grid.rows), fitted("col", grid.cols)];
  return piece.cells.map((offset) => ({ row: row + offset.row, col: col + offset.col }));
}
