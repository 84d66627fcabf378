import type { JSX } from "preact";
import type { Gesture, Scene } from "../../board/scene";
import { t } from "../../i18n";
import { Fact } from "../../panels/PanelLayout";
import type { Panel } from "../../panels/panel";
import { Game } from "../../panels/play/game";
import { PlayView } from "../../panels/play/PlayView";
import { SearchStatus } from "../../panels/solve/SearchStatus";
import { indexOf, valueAt } from "../../state/grid";
import { empty } from "./cells";
import { facesOf, marks } from "./look";
import { bestMark, solution, summarise } from "./solution";
import { workspace } from "./workspace";

const game = new Game(workspace, {
  problem: "lab",
  needed: () => workspace.puzzle.value.k,
  scoresEarly: true,
  worth: ({ safe }) => safe,
  best: () => solution.job.value.value && summarise(solution.job.value.value),
});
const safeNow = game.steady(() => game.score.value.value?.safe);

function onGesture(gesture: Gesture): void {
  if (gesture.kind !== "press" || game.takeBack(gesture.cell)) return;
  if (valueAt(workspace.puzzle.value.grid, gesture.cell) !== empty)
    game.update({ objection: (t) => t.play.lab.notEmpty });
  else if (game.whole.value) game.update({ objection: (t) => t.play.lab.noneLeft });
  else game.place([...game.attempt.value.cells, gesture.cell]);
}

function scene(): Scene {
  const { grid } = workspace.puzzle.value;
  const { gaveUp } = game.attempt.value;
  const walls = game.cells.value;
  const wallMark = gaveUp ? bestMark.value : marks.own;
  const face = facesOf(grid, { walls, wallMark, outbreak: game.score.value.value });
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

function View(): JSX.Element {
  const { lab, play } = t();
  const { k } = workspace.puzzle.value;
  const { fault, value: answer } = solution.job.value;
  return (
    <PlayView game={game} goal={play.lab.goal(k)} unplayable={fault && lab.noAnswer(k)}>
      {!answer?.best.proved && <SearchStatus search={solution} testId="stop-target" />}
      <Fact label={play.lab.safeNow}>{safeNow.value}</Fact>
    </PlayView>
  );
}

export const playPanel: Panel = { scene: game.steady(scene), View, moves: game };
