import type { JSX } from "preact";
import { reveal } from "../../../board/camera";
import type { Face, Mark, Scene } from "../../../board/scene";
import type { Grid, LabStep, LabStepKind } from "../../../engine/generated";
import type { CodeLine } from "../../../panels/steps/lesson";
import { stepsPanel } from "../../../panels/steps/StepsPanel";
import { indexOf, indexSet, subscriptOf } from "../../../state/grid";
import { tiny } from "../examples";
import { drawnMark, marks } from "../look";
import { workspace } from "../workspace";
import { texts } from "./texts";

const queueShown = 9;

function scene(grid: Grid, step: LabStep | undefined): Scene {
  const ended = step?.kind === "end";
  const walls = (ended ? step.bestCells : step?.walls) ?? [];
  const wallMark = ended ? marks.best : step?.repeat ? marks.repeated : marks.built;
  const depthAt = new Map(walls.map((cell, depth) => [indexOf(grid, cell), depth]));
  const queueMark = step?.kind === "seed" ? marks.queuedVirus : marks.queued;
  const queued = indexSet(grid, step?.queue ?? []);
  const counted = ended || step?.kind === "count" || step?.kind === "improve";

  const markAt = (index: number): Mark => {
    const drawn = drawnMark(grid.values[index]);
    if (!step) return drawn;
    if (step.kind === "remove" && index === indexOf(grid, step.cell)) return marks.removed;
    if (queued.has(index)) return queueMark;
    if (drawn !== marks.empty) return drawn;
    return (step.rounds[index] ?? 0) > 0 ? marks.infected : counted ? marks.safe : drawn;
  };
  const face = (index: number): Face => {
    const depth = depthAt.get(index);
    if (depth === undefined) return { mark: markAt(index) };
    return { mark: wallMark, note: ended ? undefined : String(depth + 1) };
  };
  return {
    grid,
    face,
    digits: 0,
    legend: [marks.virus, marks.wall, wallMark, marks.removed, queueMark, marks.infected, marks.safe],
    highlights: walls,
  };
}

function code(ordered: boolean): CodeLine<LabStep>[] {
  const on = (kind: LabStepKind) => (step: LabStep) => step.kind === kind;
  return [
    { text: "build(0, 0)", current: on("start") },
    { text: "print(best)", current: on("end") },
    { text: "build(depth, start):" },
    { text: "  if depth == K:" },
    { text: "    queue = viruses", current: on("seed") },
    { text: "    while queue: spread()", current: on("spread") },
    { text: "    safe = count(EMPTY)", current: on("count") },
    { text: "    best = max(best, safe)", current: on("improve") },
    { text: "  else for empty i from start:" },
    { text: "    board[i] = WALL", remark: "set", current: on("place") },
    { text: `    build(depth + 1, ${ordered ? "0" : "i + 1"})`, remark: "recurse" },
    { text: "    board[i] = EMPTY", remark: "restore", current: on("remove") },
  ];
}

function stack({ kind, starts, walls }: LabStep): string[] {
  const loops = starts.map((start, depth) => {
    const built = walls[depth];
    return `build(${depth}, ${start})${built ? `  board${subscriptOf(built)} = WALL` : ""}`;
  });
  const scoring = kind === "seed" || kind === "spread" || kind === "count" || kind === "improve";
  return scoring ? [...loops, `build(${walls.length}, …)  depth == K`] : loops;
}

function Queue({ step }: { step: LabStep | undefined }): JSX.Element {
  const queue = step?.queue ?? [];
  return (
    <>
      <p class="note stack-note">{texts().call}</p>
      <h2 class="listing-title">{texts().queue(queue.length)}</h2>
      <ol class="listing" style={{ "--lines": 2 }}>
        <li>
          {queue.slice(0, queueShown).map(subscriptOf).join(" ")}
          {queue.length > queueShown && " …"}
        </li>
      </ol>
    </>
  );
}

export const panel = stepsPanel<"lab">(workspace, {
  texts,
  problem: "lab",
  tiny,
  scene,
  follow: ({ cell }) => reveal(cell),
  sentence: (step) => texts().says[step.kind](step),
  code,
  stack,
  depth: () => workspace.puzzle.value.k + 1,
  refusal: ({ code, detail }) => (code === "tooManyOrders" ? texts().tooManyOrders(detail.want) : undefined),
  extra: (step) => <Queue step={step} />,
  variantNote: ({ distinct, orders }) => <p class="note">{texts().counts(distinct, orders)}</p>,
});
