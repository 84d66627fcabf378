import { boardOf, classicLab, linkTo } from "./boards";
import { en, expect, test } from "./playground";

test("Play scores walls as they are placed, hints at the rest, and leaves the board alone", async ({ yard, page }) => {
  const score = page.getByTestId("play-score");
  await yard.open();
  await yard.click("tab-play");
  await expect(yard.marked("best")).toHaveCount(0);
  await yard.cell(1, 2).click();
  await yard.cell(2, 1).click();
  await expect(score).not.toHaveAttribute("data-value");
  await yard.button(en.play.hint).click();
  await expect(yard.cell(4, 6)).toHaveAttribute("data-mark", "hint");
  await yard.cell(7, 7).click();
  await expect(score).toHaveAttribute("data-value", "1");
  await yard.click("undo");
  await yard.cell(4, 6).click();
  await expect(score).toHaveAttribute("data-value", "27");
  await expect(score).toHaveAttribute("data-won", "true");
  await yard.expectBoard(classicLab);
});

test("Play takes four cells, or a piece that is turned and dropped, and any best placement wins", async ({
  yard,
  page,
}) => {
  const score = page.getByTestId("play-score");
  await yard.open(
    linkTo(
      "tetromino",
      boardOf(5, 5, (_, col) => col),
    ),
  );
  await yard.click("tab-play");
  for (const [row, col] of [
    [1, 1],
    [1, 2],
    [1, 3],
    [3, 3],
  ])
    await yard.cell(row, col).click();
  await expect(page.getByText(/not joined/).first()).toBeVisible();
  await yard.click("hand-I");
  await yard.cell(5, 5).click();
  await expect(score).toHaveAttribute("data-value", "14");
  await yard.button(en.play.tetromino.turn).click();
  await expect(score).toHaveAttribute("data-value", "20");
  await expect(score).toHaveAttribute("data-won", "true");
});

test("a new puzzle travels in a challenge, and giving up shows its answer", async ({ yard, page }) => {
  await yard.open();
  await yard.click("tab-play");
  await yard.choose(en.play.newPuzzle, en.play.levels.hard);
  await expect(yard.board).toHaveAttribute("data-rows", "8");
  const puzzle = await yard.drawn();
  await yard.click("challenge");
  await expect(page.getByTestId("challenge-link")).toHaveValue(/-play-/);
  await yard.open(new URL(await page.getByTestId("challenge-link").inputValue()).hash);
  await expect(page.getByTestId("tab-play")).toHaveAttribute("aria-selected", "true");
  await yard.expectBoard(puzzle);
  await yard.button(en.play.giveUp).click();
  await expect(yard.marked("best")).toHaveCount(4);
});
