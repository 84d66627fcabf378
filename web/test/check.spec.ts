import { classicTetromino, linkTo } from "./boards";
import { en, expect, test } from "./playground";

// Grows a piece from any of its cells. With `last`, only from the newest, which is a path and misses the T.
const program = (growFrom = "cells") => `
const [[n, m], ...a] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((l) => l.split(" ").map(Number));
const top = a.reduce((most, row) => Math.max(most, ...row), 0);
let best = 0;
function grow(cells, sum) {
  if (sum + top * (4 - cells.length) <= best) return;
  if (cells.length === 4) return void (best = sum);
  const last = cells.slice(-1);
  for (const [r, c] of ${growFrom})
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
      if (a[y]?.[x] && !cells.some((cell) => cell[0] === y && cell[1] === x)) grow([...cells, [y, x]], sum + a[y][x]);
}
for (let r = 0; r < n; r++) for (let c = 0; c < m; c++) grow([[r, c]], a[r][c]);
console.log(best);`;

async function check(yard, text, language = "javascript") {
  await yard.page.getByTestId("code-language").selectOption(language);
  await yard.page.getByTestId("code").fill(text);
  await yard.click("run-check");
  return yard.page.getByTestId("verdict");
}

test.beforeEach(async ({ yard }) => {
  await yard.open(linkTo("tetromino", classicTetromino));
  await yard.click("tab-check");
});

test("a wrong program gets its smallest board drawn and its mistake named", async ({ yard }) => {
  const verdict = await check(yard, program("last"));
  await expect(verdict).toHaveAttribute("data-state", "wrong");
  await expect(verdict).toContainText(en.check.tetromino.mistakes.missesT);
  await expect(yard.cells).toHaveCount(16);
  await expect(yard.marked("best")).toHaveCount(4);
  await yard.button(en.check.copyInput).click();
  await expect.poll(() => yard.clipboard()).toBe(await verdict.getAttribute("data-board"));

  const expected = Number(await verdict.getAttribute("data-expected"));
  await yard.button(en.check.openIn(en.app.panels.solve)).click();
  await yard.expectAnswer(expected);
  await yard.click("undo");
  await yard.expectBoard(classicTetromino);
});

test("an unknown mistake is not guessed at, and extra output is pointed out", async ({ yard, page }) => {
  const verdict = await check(yard, "console.log(99999)");
  await expect(verdict).toContainText(en.check.known.high);
  await expect(page.locator(".finding")).toHaveCount(0);
  await check(yard, `console.log("debug");${program()}`);
  await expect(verdict).toContainText(en.check.known.onlyExtra);
});

test("code runs on my board alone, is saved, and stays out of the link", async ({ yard, page }) => {
  const link = await yard.fragment();
  await page.getByTestId("code-language").selectOption("javascript");
  await page.getByTestId("code").fill(program());
  await yard.button(en.check.runOwn).click();
  await expect(page.getByTestId("verdict")).toContainText(en.check.passedOwn(19));
  await yard.open(await yard.fragment());
  await expect(page.getByTestId("code")).toHaveValue(program());
  expect((await yard.fragment()).length).toBeLessThanOrEqual(link.length + "-check".length);
});

test("Stop ends an endless loop", async ({ yard }) => {
  const verdict = await check(yard, "for (;;);");
  await expect(verdict).toHaveAttribute("data-state", "running");
  await yard.button(en.solve.stop).click();
  await expect(verdict).toBeHidden();
  await check(yard, "null.x");
  await expect(verdict).toContainText(en.check.known.crashed(1));
});

test("the test pack downloads, and its runner's lines give a verdict", async ({ yard, page }) => {
  const verdict = await check(yard, "tetromino-001: output 0", "other");
  await expect(verdict).toHaveAttribute("data-state", "wrong");
  await expect(verdict).toContainText(en.check.known.low);
  await check(yard, `tetromino-001: output ${await verdict.getAttribute("data-expected")}`, "other");
  await expect(verdict).toContainText(/Paste all/);
  const [pack] = await Promise.all([page.waitForEvent("download"), page.getByText(en.check.pack.download).click()]);
  expect(await pack.failure()).toBeNull();
});
