import { checkPanel } from "../../../panels/check/CheckPanel";
import { marks, numbersOf } from "../look";
import { Piece } from "../Piece";
import { workspace } from "../workspace";
import { texts } from "./texts";

export const panel = checkPanel<undefined>(workspace, {
  texts,
  detail: async () => undefined,
  scene: (grid, cells) => ({
    ...numbersOf(grid, [marks.best, cells]),
    legend: cells.length > 0 ? [marks.heat, marks.best] : [marks.heat],
    highlights: cells,
  }),
  Shape: Piece,
});
