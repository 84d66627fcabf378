import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutOf, lineBetween, windowAt } from "./layout";

const desktop = { width: 800, height: 680 };

test("a board fits while it can be read, and scrolls beyond that", () => {
  assert.equal(layoutOf(8, 8, 0, { width: 340, height: 400 }, "auto").otherZoom, undefined);
  assert.equal(layoutOf(64, 64, 0, desktop, "auto").scrolls, false);
  assert.equal(layoutOf(64, 64, 4, desktop, "auto").scrolls, true);
  assert.equal(layoutOf(500, 500, 4, desktop, "fit").miniature, true);
});

test("the window of a huge board is small, and ends at its edge", () => {
  const layout = layoutOf(1000, 1000, 4, desktop, "auto");
  const end = 1000 * layout.pitch;
  const { top, left, bottom, right } = windowAt(layout, end - layout.view.width, end - layout.view.height, 2);
  assert.deepEqual([bottom, right], [1000, 1000]);
  assert.ok((bottom - top) * (right - left) < 400);
});

test("a line has no gaps", () => {
  const line = lineBetween({ row: 9, col: 0 }, { row: 2, col: 23 });
  assert.deepEqual(
    [line[0], line.at(-1)],
    [
      { row: 9, col: 0 },
      { row: 2, col: 23 },
    ],
  );
  line.slice(1).forEach(({ row, col }, at) => {
    assert.equal(Math.max(Math.abs(row - line[at].row), Math.abs(col - line[at].col)), 1);
  });
});
