import { dice } from "../src/state/random";
import { boardOf, classicTetromino, cornerLab, linkTo, sideLab, textOf, tinyLab } from "./boards";
import { en, expect, test } from "./playground";

test("a short link carries the problem, the board, K and the hidden answer", async ({ yard, page }) => {
  await yard.open();
  await yard.importFile(textOf(cornerLab));
  await yard.expectAnswer(3);
  await yard.walls.fill("2");
  await yard.showAnswer.uncheck();
  const { hash } = new URL(await yard.share());
  expect(hash).toMatch(/^#v1-lab-8x8-[A-Za-z0-9-]+$/);
  expect(hash.length).toBeLessThanOrEqual(60);

  await page.evaluate(() => localStorage.clear());
  await yard.open();
  await yard.click("problem-tetromino");
  await yard.open(hash);
  await yard.expectBoard(cornerLab);
  await expect(yard.walls).toHaveValue("2");
  await expect(yard.showAnswer).not.toBeChecked();
});

test("a long link warns, and one too long for browsers gives way to the file", async ({ yard, page }) => {
  const roll = dice(1);
  const importNoise = async (side: number): Promise<void> => {
    await yard.importFile(textOf(boardOf(side, side, () => roll(0, 99_999))));
    await expect(yard.board).toHaveAttribute("data-rows", String(side));
  };
  await yard.open(linkTo("tetromino", classicTetromino));
  await importNoise(40);
  await expect(page.getByText(en.transfer.longLink((await yard.share()).length))).toBeVisible();
  await page.keyboard.press("Escape");
  await importNoise(650);
  await yard.click("share");
  await expect(page.getByText(en.transfer.tooLong)).toBeVisible();
  await expect(yard.button(en.transfer.downloadText)).toBeVisible();
  expect(await page.evaluate(() => location.hash)).toBe("");
});

test("a bad link says why and leaves the board", async ({ yard }) => {
  const good = linkTo("lab", sideLab);
  await yard.open(linkTo("lab", tinyLab));
  for (const [fragment, cause] of [
    [good.slice(0, -8), /cut short/],
    [good.replace("v1", "v99"), /newer/],
    [good.replace("k3", "k4"), /damaged/],
    [good.replace("4x6", "99999x6"), /limit is 64/],
    ["#%%%", /damaged/],
  ] as const) {
    await yard.changeFragment(fragment);
    await yard.expectError(cause);
    await yard.expectBoard(tinyLab);
    await yard.expectAnswer(2);
  }
  await yard.open(good.slice(0, -1));
  await yard.expectError(/cut short/);
  await yard.expectAnswer(27);
});

test("the address bar follows the board and is never stale", async ({ yard, page }) => {
  await yard.open();
  await yard.importFile(textOf(tinyLab));
  await yard.expectAnswer(2);
  const before = await yard.fragment();
  expect(before).toBe(linkTo("lab", tinyLab));
  const entries = await page.evaluate(() => history.length);
  await yard.cell(1, 2).click();
  expect(await page.evaluate(() => location.hash)).not.toBe(before);
  expect(await yard.fragment()).toBe(linkTo("lab", "1 1 1/0 0 2/0 2 0"));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a new fragment never shows the old answer as its own", async ({ yard, page }) => {
  await yard.open(linkTo("lab", tinyLab));
  const stateAtChange = await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        const answer = document.querySelector<HTMLElement>("[data-testid=answer]");
        addEventListener("hashchange", () => resolve(answer?.dataset.state));
        location.hash = hash;
      }),
    linkTo("lab", sideLab),
  );
  expect(stateAtChange).toBe("solving");
  await yard.expectAnswer(9);
});
