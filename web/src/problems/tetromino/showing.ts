import type { Showing } from "../../panels/check/CheckPanel";
import { marks, numbersOf } from "./look";
import { Piece } from "./Piece";

export const showing: Showing<undefined> = {
  classicK: 0,
  detail: async () => undefined,
  scene: (grid, cells) => ({
    ...numbersOf(grid, [marks.best, cells]),
    legend: cells.length > 0 ? [marks.heat, marks.best] : [marks.heat],
    highlights: cells,
  }),
  Shape: Piece,
};
