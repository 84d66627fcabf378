import type { Grid } from "../../engine/generated";
import { gridOf } from "../../state/grid";
import type { Dice } from "../../state/random";
import type { RandomKind } from "../problem";
import { empty, virus, wall } from "./cells";

function scattered(rows: number, cols: number, roll: Dice): Grid {
  const percent = roll(16, 30);
  return gridOf(rows, cols, () => (roll(1, 100) <= percent ? wall : empty));
}

function withViruses(grid: Grid, roll: Dice): Grid {
  const free = [...grid.values.keys()].filter((index) => grid.values[index] === empty);
  const viruses = Math.min(roll(2, 3) + Math.floor(Math.sqrt(free.length) / 10), Math.ceil(free.length / 4));
  for (let placed = 0; placed < viruses; placed++) {
    for (const index of free.splice(roll(0, free.length - 1), 1)) grid.values[index] = virus;
  }
  return grid;
}

export const randomKinds: readonly RandomKind[] = [
  { name: (t) => t.app.random, draw: (rows, cols, roll) => withViruses(scattered(rows, cols, roll), roll) },
];
