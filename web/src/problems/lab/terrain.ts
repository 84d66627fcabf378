// Walls for random boards. Each kind leaves narrow places, which is what makes new walls worth building.
import type { Grid } from "../../engine/generated";
import { contains, gridOf, valueAt } from "../../state/grid";
import type { Dice } from "../../state/random";
import { empty, wall } from "./cells";

export type Terrain = (rows: number, cols: number, roll: Dice) => Grid;

function noise(rows: number, cols: number, percent: number, roll: Dice): Grid {
  return gridOf(rows, cols, () => (roll(1, 100) <= percent ? wall : empty));
}

export const scattered: Terrain = (rows, cols, roll) => noise(rows, cols, roll(20, 30), roll);

/** Splits the floor in two again and again, with doors in every dividing wall. */
export const rooms: Terrain = (rows, cols, roll) => {
  const grid = gridOf(rows, cols, () => empty);
  const smallest = 2 + Math.floor(Math.max(rows, cols) / 14);
  const split = (corner: number, height: number, width: number): void => {
    const [long, short, across, along] = height > width ? [height, width, cols, 1] : [width, height, 1, cols];
    if (long <= 2 * smallest) return;
    const cut = roll(smallest, long - smallest - 1);
    for (let step = 0; step < short; step++) grid.values[corner + cut * across + step * along] = wall;
    for (let doors = 1 + Math.floor(short / (3 * smallest)); doors > 0; doors--) {
      const from = roll(0, short - 1);
      const to = Math.min(short, from + roll(1, 2));
      for (let step = from; step < to; step++) grid.values[corner + cut * across + step * along] = empty;
    }
    const [rest, beyond] = [long - cut - 1, corner + (cut + 1) * across];
    split(corner, height > width ? cut : height, height > width ? width : cut);
    split(beyond, height > width ? rest : height, height > width ? width : rest);
  };
  split(0, rows, cols);
  return grid;
};

/** Noise, smoothed by letting each cell side with its neighbours. A small board would smooth away to nothing. */
export const caves: Terrain = (rows, cols, roll) => {
  const roomy = Math.min(rows, cols) >= 16;
  let grid = noise(rows, cols, roomy ? 46 : 52, roll);
  for (let pass = 0; pass < (roomy ? 3 : 1); pass++) {
    const before = grid;
    grid = gridOf(rows, cols, (row, col) => {
      const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ row: row + down, col: col + right })));
      const rock = around.filter((cell) => (contains(before, cell) ? valueAt(before, cell) === wall : roomy));
      return rock.length >= 5 ? wall : empty;
    });
  }
  return grid;
};
