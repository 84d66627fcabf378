import type { Puzzle } from "../../engine/generated";
import { gridFromRows, gridOf } from "../../state/grid";
import { dice } from "../../state/random";
import type { Example } from "../problem";
import { tetrominoTexts } from "./texts";

/** Rows end in a slash. */
function written(rows: string): () => Puzzle {
  return () => ({ grid: gridFromRows(rows.split("/").map((row) => row.split(" ").map(Number))), k: 0 });
}

export const onlyT = written("3 1 4 2 6 2 1/2 5 3 9 2 4 3/4 2 8 9 7 1 5/1 6 2 3 4 2 2/5 3 1 6 2 7 4/2 4 5 1 3 2 6");

export const tiny = written("1 5 2/4 3 6");
export const plainT = written("1 1 1 1/1 9 1 1/9 9 9 1/1 1 1 1");

function largest(): Puzzle {
  const roll = dice(14500);
  return { grid: gridOf(500, 500, () => roll(1, 1000)), k: 0 };
}

export const examples: readonly Example[] = [
  { name: () => tetrominoTexts().examples.onlyT, puzzle: onlyT },
  {
    name: () => tetrominoTexts().examples.classic,
    puzzle: written("1 2 3 4 5/5 4 3 2 1/2 3 4 5 6/6 5 4 3 2/1 2 1 2 1"),
  },
  { name: () => tetrominoTexts().examples.stripes, puzzle: () => ({ grid: gridOf(4, 5, (_, col) => col + 1), k: 0 }) },
  {
    name: () => tetrominoTexts().examples.chess,
    puzzle: () => ({ grid: gridOf(4, 10, (row, col) => 1 + ((row + col) % 2)), k: 0 }),
  },
  {
    name: () => tetrominoTexts().examples.greedy,
    puzzle: written("6 8 7 5 4 6/9 40 2 6 7 5/7 8 1 9 8 6/5 6 38 7 4 9/8 4 9 6 5 7"),
  },
  { name: () => tetrominoTexts().examples.largest, puzzle: largest },
];
