import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { gridFromRows } from "./grid";
import { Workspace } from "./workspace";

const stored = new Map();
globalThis.localStorage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) };
beforeEach(() => stored.clear());

const puzzle = (...row) => ({ grid: gridFromRows([row]), k: 3 });
const example = puzzle(0, 0, 0);
const visit = () => new Workspace("lab", example);
const paint = (col, value) => ({ kind: "paint", cells: [{ row: 0, col }], value });

test("a released autosave still opens", () => {
  stored.set("gridyard.lab.board", "v1-lab-3x3-k3-b2-RCIA-eeo1gv");
  assert.deepEqual([...visit().puzzle.value.grid.values], [1, 0, 1, 0, 0, 2, 0, 2, 0]);
});

test("a stroke is one step, even if it starts by changing nothing", () => {
  const workspace = visit();
  workspace.edit(paint(0, 1));
  workspace.edit(paint(0, 1));
  workspace.extend(paint(1, 1));
  workspace.extend(paint(2, 1));
  workspace.undo();
  assert.deepEqual(workspace.puzzle.value, puzzle(1, 0, 0));
});

test("a link's board is saved only once edited, and the own board is then kept", () => {
  const workspace = visit();
  workspace.edit(paint(0, 1));
  workspace.visit(puzzle(2, 2, 2));
  workspace.visit(puzzle(2, 2, 0));
  assert.deepEqual(visit().puzzle.value, puzzle(1, 0, 0));

  workspace.edit(paint(2, 1));
  workspace.undo();
  workspace.edit(paint(1, 1));
  assert.deepEqual(visit().puzzle.value, puzzle(2, 1, 0));
  assert.deepEqual(visit().previous.value, puzzle(1, 0, 0));
});

test("a board that another tab saved meanwhile is the one kept", () => {
  const reader = visit();
  reader.visit(puzzle(2, 2, 2));
  visit().edit(paint(1, 1));
  reader.edit(paint(0, 0));
  assert.deepEqual(visit().previous.value, puzzle(0, 1, 0));
});

test("the opening example is not kept as the visitor's own board", () => {
  const workspace = visit();
  workspace.visit(puzzle(2, 2, 2));
  workspace.edit(paint(0, 0));
  assert.equal(workspace.previous.value, undefined);
});
