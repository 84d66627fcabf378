import { watch } from "../../engine/client";
import type { LabAnswer, Puzzle } from "../../engine/generated";
import { Search } from "../../panels/solve/search";
import { workspace } from "./workspace";

export const solution = new Search<Puzzle, LabAnswer>(
  () => workspace.whileShown(),
  (puzzle, report, abort, paused) => watch("lab.solve", puzzle, report, abort, paused),
);
