import type { Puzzle } from "../../engine/generated";
import { gridFromRows } from "../../state/grid";
import { dice } from "../../state/random";
import type { Example } from "../problem";
import { classicWalls } from "./cells";
import { randomLab } from "./random";
import { caves, rooms } from "./terrain";
import { labTexts } from "./texts";

/** Rows are runs of digits, parted by spaces. */
function drawn(rows: string, k: number = classicWalls): () => Puzzle {
  return () => ({ grid: gridFromRows(rows.split(" ").map((row) => Array.from(row, Number))), k });
}

export const classic = drawn("2000110 0010120 0110100 0100000 0000011 0100000 0100000");
export const tiny = drawn("101 002 020");

export const examples: readonly Example[] = [
  { name: () => labTexts().examples.classic, puzzle: classic },
  { name: () => labTexts().examples.side, puzzle: drawn("000000 100002 111002 000002") },
  {
    name: () => labTexts().examples.corner,
    puzzle: drawn("20000002 20000002 20000002 20000002 20000002 00000000 00000000 00000000"),
  },
  { name: () => labTexts().examples.tiny, puzzle: tiny },
  { name: () => labTexts().examples.spare, puzzle: drawn("21000 00100 10001 00012") },
  {
    name: () => labTexts().examples.far,
    puzzle: drawn("00001000 02001000 00000000 00001000 00201000 00000000 02001000 00000000"),
  },
  {
    name: () => labTexts().examples.rooms,
    puzzle: drawn(
      "000100001000 000000001020 000100000000 101110011101 000000000000 020002000020 000000000000 110111001011 000010000100 000000000100 000010000000 000010000100",
      5,
    ),
  },
  { name: () => labTexts().examples.building, puzzle: () => ({ grid: randomLab(rooms, 40, 40, dice(3)), k: 7 }) },
  { name: () => labTexts().examples.caverns, puzzle: () => ({ grid: randomLab(caves, 48, 56, dice(5)), k: 6 }) },
];
