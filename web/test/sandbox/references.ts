import type { ProblemId } from "../../src/engine/generated";
import { dice } from "../../src/state/random";

/** Boards that every language's reference solutions must get right. A slash ends a line. */
export const solvedBoards: Record<ProblemId, [board: string, answer: number][]> = {
  lab: [
    ["4 6/0 0 0 0 0 0/1 0 0 0 0 2/1 1 1 0 0 2/0 0 0 0 0 2", 9],
    ["3 3/2 1 0/1 1 0/2 1 0", 0], // all three walls must stand
    ["5 3/2 0 2/0 0 0/0 0 0/0 0 0/0 0 0", 10],
    ["3 5/2 0 0 0 0/0 0 0 0 0/2 0 0 0 0", 10],
  ],
  tetromino: [
    ["5 5/1 2 3 4 5/5 4 3 2 1/2 3 4 5 6/6 5 4 3 2/1 2 1 2 1", 19],
    ["4 5/1 1 1 1 1/1 1 1 1 1/1 1 1 9 1/1 1 9 9 9", 36], // a T on the border
    ["5 4/1 1 1 1/1 9 1 1/9 9 8 1/1 9 1 1/1 1 1 1", 36], // a T out of a plus
    ["4 4/9 1 1 9/1 1 1 1/1 1 1 1/9 1 1 9", 20], // nothing wraps round
    ["4 4/1 1 1 1/1 1 1 1/1 1 9 9/1 1 9 9", 36],
  ],
};

const boardOf = (side: number, value: (index: number) => number): string =>
  `${side} ${side}\n${Array.from({ length: side * side }, (_, at) => value(at) + ((at + 1) % side ? " " : "\n")).join("")}`;
const roll = dice(1);

/** The most work that a classic board can be. */
export const largestBoards: Record<ProblemId, string> = {
  lab: boardOf(8, (index) => (index === 9 || index === 53 ? 2 : 0)),
  tetromino: boardOf(500, () => roll(1, 1000)),
};
