import { checkPanel } from "../../panels/check/CheckPanel";
import { stepsPanel } from "../../panels/steps/StepsPanel";
import type { Problem } from "../problem";
import { examples } from "./examples";
import { lesson } from "./lesson";
import { numbersOf } from "./look";
import { playPanel } from "./PlayPanel";
import { randomKinds } from "./random";
import { solvePanel } from "./SolvePanel";
import { showing } from "./showing";
import { workspace } from "./workspace";

export const tetromino: Problem = {
  id: "tetromino",
  workspace,
  blank: 1,
  look: numbersOf,
  examples,
  randomKinds,
  panels: {
    solve: solvePanel,
    play: playPanel,
    steps: stepsPanel(workspace, lesson),
    check: checkPanel(workspace, showing),
  },
};
