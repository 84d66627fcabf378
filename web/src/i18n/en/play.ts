import type { Level } from "../../engine/generated";
import { count } from "./format";

export const places = (cells: string[]): string => cells.map((place) => `(${place})`).join(" ");

const levels: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const play = {
  yours: "You",
  target: "Target",
  targetSoFar: "Target so far",
  won: "You did it! No placement is better.",
  matched: "That is as good as the solver has found, though it has not proved it the best.",
  short: (gap: number) => `${gap} short of the target. Try another way.`,
  gaveUp: "Here is a best placement. Reset, or take a new puzzle.",
  gaveUpUnproved: "Here is the best placement found so far.",
  hintUnproved: "Best so far, that is.",
  thinking: "Looking for a hint…",
  hinted: (place: string, stray: string[]) =>
    stray.length === 0
      ? `A best placement uses (${place}).`
      : `A best placement uses (${place}), but not your ${places(stray)}.`,
  hint: "Hint",
  again: "Reset",
  giveUp: "Show the answer",
  newPuzzle: "New puzzle",
  levels,
  challenge: "Challenge a friend",
  lab: {
    goal: (k: number) => `Place ${count(k, "wall")} and keep as many cells safe as the solver does.`,
    left: (walls: number) => `${count(walls, "wall")} left. Click an empty cell to build, and again to take it back.`,
    notEmpty: "A wall can only go on an empty cell.",
    noneLeft: "All your walls are up. Click one to take it back first.",
    safeNow: "Safe right now",
  },
  tetromino: {
    goal: "Cover the largest sum with one tetromino, as the solver does.",
    left: (cells: number) =>
      cells === 4 ? "Click four joined cells, or pick a shape and drop it." : `${count(cells, "more cell")} to click.`,
    noRoom: "The piece does not fit this way round. Turn it, or pick another.",
    hand: "What a click places",
    cells: "Cells",
    turn: "Turn",
    flip: "Flip",
  },
};
