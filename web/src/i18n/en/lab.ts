import { count } from "./format";

export const lab = {
  name: "Laboratory",
  goal: (k: number) => `Build exactly ${count(k, "wall")} so that the most cells stay safe from the virus.`,
  tools: { wall: "Wall", virus: "Virus", erase: "Erase" },
  marks: { empty: "Empty", wall: "Wall", virus: "Virus", best: "Best new wall", infected: "Infected", safe: "Safe" },
  safeCells: (safe: number): string => (safe === 1 ? "safe cell" : "safe cells"),
  noAnswer: (k: number) => `No answer: there are too few empty cells for ${count(k, "new wall")}.`,
  newWalls: "New walls",
  unprotected: "Safe with no new walls",
  infected: "Infected",
  wallsAt: "Walls at (row, column)",
  watch: "Watch it spread",
  skipSpread: "Skip to the end",
  round: (round: number, last: number) => `Round ${round} of ${last}`,
  examples: {
    classic: "The classic board",
    side: "Viruses down one side",
    corner: "Only a corner to save",
    tiny: "The smallest laboratory",
    spare: "A spare wall costs a cell",
    far: "Best walls, far from the virus",
    rooms: "Which rooms to save?",
  },
  rules: [
    "Each cell is empty, a wall or a virus. You must build exactly K new walls, all on empty cells.",
    "Then the virus spreads up, down, left and right through every empty cell it can reach. Empty cells that it never reaches are safe, and the answer is the most that can be. A new wall is not a safe cell, so a wall you do not need can cost one.",
    "As text, a board is a line “N M” for its rows and columns, then N lines of M numbers: 0 for empty, 1 for a wall and 2 for a virus.",
    "The classic limits are sides of 3 to 8, 2 to 10 viruses, at least 3 empty cells and K = 3. Here sides and K go up to 64.",
    "It comes from problem 14502 of the Baekjoon Online Judge.",
  ],
};
