import { checkPanel } from "../../panels/check/CheckPanel";
import { stepsPanel } from "../../panels/steps/StepsPanel";
import type { Problem } from "../problem";
import { empty } from "./cells";
import { examples } from "./examples";
import { lesson } from "./lesson";
import { facesOf } from "./look";
import { playPanel } from "./PlayPanel";
import { randomKinds } from "./random";
import { solvePanel } from "./SolvePanel";
import { showing } from "./showing";
import { workspace } from "./workspace";

export const lab: Problem = {
  id: "lab",
  workspace,
  blank: empty,
  look: (grid) => ({ grid, face: facesOf(grid), digits: 0 }),
  examples,
  randomKinds,
  panels: {
    solve: solvePanel,
    play: playPanel,
    steps: stepsPanel(workspace, lesson),
    check: checkPanel(workspace, showing),
  },
};
