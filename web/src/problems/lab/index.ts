import { OnDemand } from "../../engine/onDemand";
import type { Problem } from "../problem";
import { empty } from "./cells";
import { examples } from "./examples";
import { facesOf } from "./look";
import { randomKinds } from "./random";
import { solvePanel } from "./SolvePanel";
import { labTexts } from "./texts";
import { workspace } from "./workspace";

export const lab: Problem = {
  id: "lab",
  number: 14502,
  texts: labTexts,
  workspace,
  blank: empty,
  look: (grid) => ({ grid, face: facesOf(grid), digits: 0 }),
  examples,
  randomKinds,
  statement: new OnDemand(async () => (await import("./statement")).LabStatement),
  solvePanel,
  panels: {
    play: new OnDemand(async () => (await import("./play")).panel),
    steps: new OnDemand(async () => (await import("./steps")).panel),
    check: new OnDemand(async () => (await import("./check")).panel),
  },
};
