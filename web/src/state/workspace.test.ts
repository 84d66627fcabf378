import assert from "node:assert/strict";
import { test } from "node:test";
import { gridFromRows } from "./grid";
import { Workspace } from "./workspace";

// Node has no database, so these boards wait in the shelf, as they do where storage is blocked.
const puzzle = (...row) => ({ grid: gridFromRows([row]), k: 3 });
const start = () => new Workspace("lab", puzzle(0, 0, 0));
const paint = (col, value) => ({ kind: "paint", cells: [{ row: 0, col }], value });
async function listed({ shelf }) {
  await new Promise(setImmediate);
  return (await shelf.list()).map(({ thumbnail }) => thumbnail.values.join("")).sort();
}

test("a stroke is one step, even if it starts by changing nothing", () => {
  const workspace = start();
  workspace.edit(paint(0, 1));
  workspace.edit(paint(0, 1));
  workspace.extend(paint(1, 1));
  workspace.extend(paint(2, 1));
  workspace.undo();
  assert.deepEqual(workspace.puzzle.value, puzzle(1, 0, 0));
});

test("a visited board is listed only while it has an edit", async () => {
  const workspace = start();
  workspace.edit(paint(0, 1));
  workspace.visit(puzzle(2, 2, 2));
  workspace.visit(puzzle(2, 2, 0));
  assert.deepEqual(await listed(workspace), ["100"]);
  workspace.edit(paint(2, 1));
  assert.deepEqual(await listed(workspace), ["100", "221"]);
  workspace.undo();
  assert.deepEqual(await listed(workspace), ["100"]);
  workspace.redo();
  workspace.undo();
  workspace.redo();
  assert.deepEqual(await listed(workspace), ["100", "221"]);
});

test("an import is listed once, and stays after Undo", async () => {
  const workspace = start();
  workspace.import([puzzle(1, 1).grid]);
  workspace.import([puzzle(1, 1).grid]);
  workspace.undo();
  assert.deepEqual([workspace.puzzle.value, await listed(workspace)], [puzzle(0, 0, 0), ["11"]]);
});

test("a resize that cuts cells off leaves the whole board in the list", async () => {
  const workspace = start();
  workspace.edit(paint(2, 1));
  workspace.edit({ kind: "resize", rows: 1, cols: 4, blank: 0 });
  workspace.edit({ kind: "resize", rows: 1, cols: 2, blank: 0 });
  assert.deepEqual(await listed(workspace), ["00", "0010"]);
});

test("each board of a batch keeps its edits", () => {
  const workspace = start();
  workspace.import([puzzle(0, 1).grid, puzzle(0, 2).grid]);
  workspace.edit(paint(0, 1));
  workspace.choose(1);
  workspace.edit(paint(0, 2));
  workspace.choose(0);
  assert.deepEqual(workspace.boards.value, [puzzle(1, 1).grid, puzzle(2, 2).grid]);
});

test("Undo that goes on into a board that was left takes nothing from it", async () => {
  const workspace = start();
  for (const col of [0, 1, 2]) workspace.edit(paint(col, 1));
  workspace.visit(puzzle(2, 2, 2));
  workspace.undo();
  workspace.undo();
  assert.deepEqual(workspace.puzzle.value, puzzle(1, 1, 0));
  workspace.edit(paint(2, 2));
  assert.deepEqual(await listed(workspace), ["111", "112"]);
  for (let step = 0; step < 3; step++) workspace.undo();
  assert.deepEqual([workspace.puzzle.value, await listed(workspace)], [puzzle(0, 0, 0), ["111"]]);
});
