import { ask } from "../../engine/client";
import type { Grid, TetrominoAnswer } from "../../engine/generated";
import { Search } from "../../panels/solve/search";
import { workspace } from "./workspace";

export const solution = new Search<Grid, TetrominoAnswer>(
  () => workspace.whileShown()?.grid,
  (grid, report) => ask("tetromino.solve", grid).then(report),
);
