import { ask } from "../../../engine/client";
import type { LabOutbreak } from "../../../engine/generated";
import { checkPanel } from "../../../panels/check/CheckPanel";
import { classicWalls } from "../cells";
import { facesOf, marks } from "../look";
import { workspace } from "../workspace";
import { Drawing } from "./Drawing";
import { texts } from "./texts";

export const panel = checkPanel<LabOutbreak>(workspace, {
  texts,
  Drawing,
  detail: (grid, cells) => ask("lab.score", { puzzle: { grid, k: classicWalls }, cells }),
  scene: (grid, walls, outbreak) => ({
    grid,
    face: facesOf(grid, { walls, wallMark: marks.best, outbreak }),
    digits: 0,
    legend: [marks.virus, marks.wall, ...(walls.length > 0 ? [marks.best, marks.infected, marks.safe] : [marks.empty])],
    highlights: walls,
  }),
});
