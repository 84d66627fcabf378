import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../../state/random";
import { randomKinds } from "./random";

const share = (grid, value) => grid.values.filter((cell) => cell === value).length / grid.values.length;

test("every kind draws a legal board of any size", () => {
  const roll = dice(1);
  for (const { draw } of randomKinds) {
    for (let round = 0; round < 200; round++) {
      const [rows, cols] = [roll(1, 20), roll(1, 20)];
      const grid = draw(rows, cols, roll);
      assert.deepEqual([grid.rows, grid.cols, grid.values.length], [rows, cols, rows * cols]);
      assert.ok(grid.values.every((cell) => cell >= 0 && cell <= 2));
    }
  }
});

test("a large board of every kind has viruses, walls and room to spread", () => {
  for (const { draw } of randomKinds) {
    const grid = draw(40, 40, dice(2));
    assert.ok(share(grid, 2) > 0 && share(grid, 1) > 0.1 && share(grid, 0) > 0.4);
  }
});
