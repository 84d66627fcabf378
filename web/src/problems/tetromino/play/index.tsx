import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Gesture, Scene } from "../../../board/scene";
import type { Cell, Move, TetrominoShape } from "../../../engine/generated";
import type { Panel } from "../../../panels/panel";
import { Game } from "../../../panels/play/game";
import { PlayActions, PlayLead } from "../../../panels/play/PlayView";
import { IconButton } from "../../../ui/IconButton";
import { useKeys } from "../../../ui/keys";
import { Segmented } from "../../../ui/Segmented";
import { marks, numbersOf } from "../look";
import { Piece } from "../Piece";
import { solution, summarise } from "../solution";
import { tetrominoTexts } from "../texts";
import { workspace } from "../workspace";
import { cellsUnder, held, orientations } from "./hand";
import { texts } from "./texts";
import "./hand.css";

const game = new Game(workspace, {
  problem: "tetromino",
  texts,
  search: () => solution.job.value,
  best: () => solution.job.value.value && summarise(solution.job.value.value),
});

const hovered = signal<Cell | undefined>(undefined);
/** The last drop, so that a piece can still be turned where it lies. A finger has no hover to turn it in. */
let dropped: { centre: Cell; move: Move } | undefined;

function drop(centre: Cell): void {
  if (!held.value) return;
  const move: Move = { kind: "drop", cells: cellsUnder(workspace.puzzle.value.grid, held.value, centre) };
  dropped = move.cells.length > 0 ? { centre, move } : undefined;
  game.move(move);
}

function change(how: "turned" | "flipped"): void {
  held.value = held.value && orientations[held.value[how]];
  const { moves, gaveUp } = game.attempt.value;
  if (dropped && dropped.move === moves.at(-1) && !gaveUp && !hovered.value) drop(dropped.centre);
}

function onGesture(gesture: Gesture): void {
  if (gesture.kind !== "press") return;
  if (held.value) drop(gesture.cell);
  else game.move({ kind: "press", cells: [gesture.cell] });
}

function onHover(cell: Cell | undefined): void {
  hovered.value = cell;
}

function scene(): Scene {
  const { grid } = workspace.puzzle.value;
  const { gaveUp } = game.attempt.value;
  const cells = game.cells.value;
  const mark = gaveUp ? marks.best : game.result().value === undefined ? marks.picked : marks.own;
  const hint = game.hint.value.value ? [game.hint.value.value.cell] : [];
  const ghost = held.value && !gaveUp && hovered.value ? cellsUnder(grid, held.value, hovered.value) : [];
  return {
    ...numbersOf(grid, [marks.hint, hint], [mark, cells], [marks.ghost, ghost]),
    legend: [marks.heat, mark, ...hint.map(() => marks.hint)],
    highlights: hint.length > 0 ? hint : cells,
    ...(!gaveUp && { onGesture, onHover, unsolved: true }),
  };
}

const shapes = [...new Set(orientations.map(({ shape }) => shape))];

function Tools(): JSX.Element {
  const tetromino = texts();
  const firstOf = (shape: string): typeof held.value => orientations.find((piece) => piece.shape === shape);
  const name = (choice: TetrominoShape | "cells"): JSX.Element => {
    if (choice === "cells") return <span>{tetromino.cells}</span>;
    const piece = held.value?.shape === choice ? held.value : firstOf(choice);
    return (
      <>
        <Piece cells={piece?.cells ?? []} />
        <span class="unseen">{tetrominoTexts().shapes[choice]}</span>
      </>
    );
  };
  useKeys({ r: () => change("turned"), f: () => change("flipped") });
  return (
    <div class="hand">
      <Segmented
        label={tetromino.hand}
        choices={["cells", ...shapes]}
        chosen={held.value?.shape ?? "cells"}
        onChoose={(choice) => {
          held.value = firstOf(choice);
        }}
        name={name}
        testId="hand"
      />
      <IconButton
        icon="turn"
        label={tetromino.turn}
        shortcut="R"
        disabled={!held.value}
        onClick={() => change("turned")}
      />
      <IconButton
        icon="flip"
        label={tetromino.flip}
        shortcut="F"
        disabled={!held.value}
        onClick={() => change("flipped")}
      />
    </div>
  );
}

function Lead(): JSX.Element {
  return <PlayLead game={game} goal={texts().goal} noAnswer={tetrominoTexts().noAnswer} />;
}

const Body = (): JSX.Element => <PlayActions game={game} />;

export const panel: Panel = { scene: game.steady(scene), Lead, Body, Tools, moves: game };
