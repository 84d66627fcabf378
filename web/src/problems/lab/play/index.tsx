import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Gesture, Scene } from "../../../board/scene";
import { Fact } from "../../../panels/Fact";
import type { Panel } from "../../../panels/panel";
import { Game } from "../../../panels/play/game";
import { PlayActions, PlayLead } from "../../../panels/play/PlayView";
import { LeadStop, SearchStatus } from "../../../panels/solve/SearchStatus";
import { indexOf } from "../../../state/grid";
import { facesOf, marks } from "../look";
import { bestMark, bestOutbreak, proved, solution, summarise } from "../solution";
import { labTexts } from "../texts";
import { workspace } from "../workspace";
import { texts } from "./texts";

const game = new Game(workspace, {
  problem: "lab",
  texts,
  search: () => solution.job.value,
  best: () => solution.job.value.value && summarise(solution.job.value.value),
});
const outbreak = computed(() => (game.attempt.value.gaveUp ? bestOutbreak.value : game.position.value?.outbreak));
const safeNow = game.steady(() => outbreak.value?.safe);

function onGesture(gesture: Gesture): void {
  if (gesture.kind === "press") game.move({ kind: "press", cells: [gesture.cell] });
}

function scene(): Scene {
  const { grid } = workspace.puzzle.value;
  const { gaveUp } = game.attempt.value;
  const walls = game.cells.value;
  const wallMark = gaveUp ? bestMark.value : marks.own;
  const face = facesOf(grid, { walls, wallMark, outbreak: outbreak.value });
  const hint = game.hint.value.value?.cell;
  return {
    grid,
    face: (index) => (hint && index === indexOf(grid, hint) ? { mark: marks.hint } : face(index)),
    digits: 0,
    legend: [marks.virus, wallMark, marks.infected, marks.safe, ...(hint ? [marks.hint] : [])],
    highlights: hint ? [hint] : walls,
    unsolved: !gaveUp,
    onGesture: gaveUp ? undefined : onGesture,
  };
}

function Lead(): JSX.Element {
  const { k } = workspace.puzzle.value;
  return (
    <PlayLead game={game} goal={texts().goal(k)} noAnswer={labTexts().noAnswer(k)}>
      {!proved.value && <LeadStop search={solution} testId="stop-target" />}
    </PlayLead>
  );
}

function Body(): JSX.Element {
  return (
    <>
      {!proved.value && <SearchStatus search={solution} testId="stop-target" />}
      <Fact label={texts().safeNow}>{safeNow.value}</Fact>
      <PlayActions game={game} />
    </>
  );
}

export const panel: Panel = { scene: game.steady(scene), Lead, Body, moves: game };
