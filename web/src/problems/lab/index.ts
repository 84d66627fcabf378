import type { Problem } from "../problem";
import { empty } from "./cells";
import { examples } from "./examples";
import { randomKinds } from "./random";
import { solvePanel } from "./SolvePanel";
import { workspace } from "./workspace";

export const lab: Problem = {
  id: "lab",
  workspace,
  blank: empty,
  examples,
  randomKinds,
  panels: { solve: solvePanel },
};
