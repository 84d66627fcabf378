import type { Grid } from "../../engine/generated";
import type { Dice } from "../../state/random";
import type { RandomKind } from "../problem";
import { empty, virus } from "./cells";
import { caves, rooms, scattered, type Terrain } from "./terrain";
import { labTexts } from "./texts";

export function randomLab(terrain: Terrain, rows: number, cols: number, roll: Dice): Grid {
  const grid = terrain(rows, cols, roll);
  const free = [...grid.values.keys()].filter((index) => grid.values[index] === empty);
  const viruses = Math.min(roll(2, 3) + Math.floor(Math.sqrt(free.length) / 10), Math.ceil(free.length / 4));
  for (let placed = 0; placed < viruses; placed++) {
    for (const index of free.splice(roll(0, free.length - 1), 1)) grid.values[index] = virus;
  }
  return grid;
}

const terrains = { scattered, rooms, caves };

export const randomKinds = (["scattered", "rooms", "caves"] as const).map(
  (kind): RandomKind => ({
    name: () => labTexts().random[kind],
    draw: (rows, cols, roll) => randomLab(terrains[kind], rows, cols, roll),
  }),
);
