import type { Cell, LabStep, LabStepKind, Outline, TetrominoStep, TetrominoStepKind } from "../../engine/generated";
import { count, n } from "./format";

/** A cell both ways: as the page counts, and as a program does. */
export const at = ({ row, col }: Cell): string => `(${row + 1},${col + 1}) = [${row}][${col}]`;
export const sumOf = ({ sums }: TetrominoStep): number => sums.at(-1) ?? 0;

const labSays: Record<LabStepKind, (step: LabStep) => string> = {
  start: () =>
    "The textbook method tries every set of walls, and spreads the virus for each. Press play, or step forward.",
  place: (s) =>
    `Set: wall ${s.walls.length} goes up at ${at(s.cell)}, and the search recurses.${s.repeat ? " These walls have stood before, in another order." : ""}`,
  seed: (s) =>
    `All walls stand. On a copy of the board, the queue starts with ${count(s.queue.length, "virus", "viruses")}.`,
  spread: (s) =>
    `Round ${s.round}: the cells in the queue infect ${count(s.queue.length, "neighbour")}, next in the queue.`,
  count: (s) => `The spread is over. Counting what is still empty gives ${count(s.safe, "safe cell")}.`,
  improve: (s) => `That is the best so far: best becomes ${s.best}.`,
  remove: (s) => `Restore: the wall at ${at(s.cell)} comes down, so that the next choice starts from the same board.`,
  end: (s) => `Every choice has been tried. The answer is ${s.best}.`,
};

const tetrominoSays: Record<TetrominoStepKind, (step: TetrominoStep) => string> = {
  start: () => "The textbook method walks every path of four cells, from every cell. Press play, or step forward.",
  visit: (s) =>
    `Set: the path ${s.cells.length === 1 ? "starts at" : "grows to"} ${at(s.cell)}. Its sum is ${sumOf(s)}.`,
  compare: (s) => `Four cells add up to ${sumOf(s)}, which does not beat ${s.best}.`,
  improve: (s) => `Four cells add up to ${sumOf(s)}: the best so far.`,
  back: (s) => `Restore: the search backs out of ${at(s.cell)}, which is free again for other paths.`,
  centre: (s) => `A path never forks, so it cannot draw a T. One is built around the centre ${at(s.cell)}.`,
  arm: (s) => `An arm is added at ${at(s.cell)}. The sum is ${sumOf(s)}.`,
  end: (s) => (s.best < 0 ? "The search is over, and found no piece." : `The search is over. It gives ${s.best}.`),
};

export const steps = {
  counting: "Running through the search once, to lay out the slider…",
  slider: "Step of the search",
  position: (step: number, last: number) => `Step ${n(step)} of ${n(last)}`,
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  earlier: "Previous improvement",
  later: "Next improvement",
  end: "Skip to the end",
  speed: "Speed",
  perSecond: (steps: number) => `${count(steps, "step")}/s`,
  tiny: "Try a tiny board",
  best: "Best so far",
  code: "Pseudocode",
  remarks: { set: "set", recurse: "recurse", restore: "restore" },
  stack: "Call stack",
  lab: {
    says: labSays,
    over: "Step over to the next wall set",
    tried: (done: number, all: number) => `${n(done)} of ${n(all)} tried`,
    queue: (length: number) => `Queue (${length})`,
    variant: "Restart from the first cell",
    counts: (sets: number, orders: number) =>
      `This board has ${count(sets, "set")} of walls. A loop that restarts from the first cell tries ${count(orders, "order")} of them.`,
    tooLong: (limit: number) =>
      `This search is too long to replay. On a board of this size the limit is ${count(limit, "wall set")}. Use fewer walls or a smaller board.`,
    comparison: (o: Outline) =>
      `The textbook spread the virus ${count(o.trials, "time")}. Gridyard's solver proves the same answer ${o.solverWork > 0 ? `by growing ${count(o.solverWork, "safe region")}` : "with no search at all"}.`,
  },
  tetromino: {
    says: tetrominoSays,
    over: "Step over to the next piece",
    tried: (done: number, all: number) => `${n(done)} of ${n(all)} summed`,
    variant: "Skip the T",
    whyT: "A walk alone never draws the T. Skip it to see what such a program answers.",
    withoutT: (walked: number, best: number) =>
      walked === best
        ? `Here the walk alone also gives ${best}, so this board would hide the bug.`
        : `The walk alone gives ${walked}, but the answer is ${best}.`,
    openT: "Open a board where only the T wins",
    tooLong: (limit: number) =>
      `This board is too large to replay. The limit is ${count(limit, "cell")}. Use a smaller board.`,
    comparison: (o: Outline) =>
      `The textbook summed ${count(o.trials, "piece")}, meeting most of them more than once. Gridyard's solver scans ${count(o.solverWork, "placement")}, three at a time.`,
  },
};
