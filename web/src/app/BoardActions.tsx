import type { JSX } from "preact";
import type { Grid, Puzzle } from "../engine/generated";
import { t } from "../i18n";
import type { Problem } from "../problems/problem";
import { gridOf } from "../state/grid";
import { dice } from "../state/random";
import { Button } from "../ui/Button";
import { Menu, type MenuItem } from "../ui/Menu";
import { Resize } from "./Resize";

/** What replaces the whole board: its size, an example, a random one or a clear one. */
export function BoardActions({ problem }: { problem: Problem }): JSX.Element {
  const { workspace, examples, randomKinds, blank } = problem;
  const { app } = t();
  const open = (puzzle: Puzzle): void => workspace.edit({ kind: "replace", ...puzzle });
  const redraw = (draw: (rows: number, cols: number) => Grid): void => {
    const { rows, cols } = workspace.puzzle.value.grid;
    workspace.edit({ kind: "replace", grid: draw(rows, cols) });
  };

  const exampleItems: MenuItem[] = examples.map(({ name, puzzle }) => ({
    label: name(t()),
    run: () => open(puzzle()),
  }));
  const previous = workspace.previous.value;
  if (previous) {
    const detail = app.size(previous.grid.rows, previous.grid.cols);
    exampleItems.unshift({ label: app.previousBoard, detail, run: () => open(previous) });
  }
  const randomItems = randomKinds.map(({ name, draw }) => ({
    label: name(t()),
    run: () => redraw((rows, cols) => draw(rows, cols, dice())),
  }));

  return (
    <div class="buttons board-actions">
      <Resize problem={problem} />
      <Menu label={app.examples} items={exampleItems} />
      {randomItems.length > 1 ? (
        <Menu label={app.random} items={randomItems} />
      ) : (
        <Button onClick={() => randomItems[0]?.run()}>{app.random}</Button>
      )}
      <Button onClick={() => redraw((rows, cols) => gridOf(rows, cols, () => blank))}>{app.clear}</Button>
    </div>
  );
}
