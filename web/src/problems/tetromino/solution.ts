import { ask } from "../../engine/client";
import type { Grid, TetrominoAnswer, TetrominoPlacement } from "../../engine/generated";
import type { Summary } from "../../panels/solve/Answer";
import { Search } from "../../panels/solve/search";
import { valueAt } from "../../state/grid";
import { workspace } from "./workspace";

export const solution = new Search<Grid, TetrominoAnswer>(
  () => workspace.whileShown()?.grid,
  (grid, report, abort) => ask("tetromino.solve", grid, abort).then(report),
);

export function spelledOut({ cells }: TetrominoPlacement): string {
  return cells.map((cell) => valueAt(workspace.puzzle.value.grid, cell)).join(" + ");
}

export function summarise({ best }: TetrominoAnswer): Summary {
  return { value: best.sum, bound: best.sum, cells: best.cells, caption: spelledOut(best) };
}
