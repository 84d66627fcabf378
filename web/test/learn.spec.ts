import { boardOf, classicTetromino, linkTo, tinyLab } from "./boards";
import { en, expect, test } from "./playground";

test("Steps moves by keys, plays to the answer, and a link holds the moment", async ({ yard, page }) => {
  const [slider, best] = [page.getByTestId("step-slider"), page.getByTestId("step-best")];
  await yard.open();
  await yard.click("tab-steps");
  await yard.button(en.steps.tiny).click();
  await yard.expectBoard(tinyLab);
  await expect(page.getByText(en.steps.lab.counts(10, 60))).toBeVisible();
  for (const key of "..,.") await page.keyboard.press(key);
  await expect(yard.marked("built")).toHaveCount(2);
  await page.keyboard.press("]");
  await expect(best).toHaveAttribute("data-value");
  const step = await slider.inputValue();

  await yard.open(new URL(await yard.share()).hash);
  await expect(slider).toHaveValue(step);
  await page.getByRole("combobox", { name: en.steps.speed }).selectOption("5000");
  await yard.button(en.steps.play).click();
  await expect(page.getByText(/spread the virus 10 times/)).toBeVisible();
  await expect(best).toHaveAttribute("data-value", "2");
});

test("a panel's own board does not cost the visitor theirs", async ({ yard }) => {
  await yard.open();
  await yard.cell(7, 7).click();
  await yard.click("tab-steps");
  await yard.button(en.steps.tiny).click();
  await yard.expectBoard(tinyLab);
  await yard.open();
  await yard.expectAnswer(26);
});

test("a released link to a step still shows that step", async ({ yard, page }) => {
  await yard.open("#v1-lab-3x3-k3-step12-alt-b2-RCIA-tlrh0r");
  await expect(page.getByTestId("step-slider")).toHaveValue("12");
  await expect(page.locator(".sentence")).toContainText("0 safe cells");
});

test("the ordered search marks its repeats", async ({ yard, page }) => {
  await yard.open(linkTo("lab", tinyLab));
  await yard.click("tab-steps");
  await page.getByRole("switch", { name: en.steps.lab.variant }).click();
  await expect(page.getByText(en.steps.lab.tried(0, 60))).toBeVisible();
  for (let trial = 1; trial <= 4; trial++) {
    await yard.button(en.steps.lab.over).click();
    await expect(page.getByText(en.steps.lab.tried(trial, 60))).toBeVisible();
  }
  await expect(yard.marked("repeated")).toHaveCount(3);
});

test("skipping the T gives the answer of the walk alone", async ({ yard, page }) => {
  await yard.open(linkTo("tetromino", classicTetromino));
  await yard.click("tab-steps");
  await yard.button(en.steps.tetromino.openT).click();
  await yard.button(en.steps.end).click();
  await expect(page.getByTestId("step-best")).toHaveAttribute("data-value", "36");
  await page.getByRole("switch", { name: en.steps.tetromino.variant }).click();
  await yard.button(en.steps.end).click();
  await expect(page.getByTestId("step-best")).toHaveAttribute("data-value", "28");
});

test("past its limit Steps says so, and offers a smaller board", async ({ yard, page }) => {
  await yard.open(
    linkTo(
      "tetromino",
      boardOf(200, 200, () => 1),
    ),
  );
  await yard.click("tab-steps");
  await expect(page.getByText(/too large to replay/)).toBeVisible();
  await yard.button(en.steps.tiny).click();
  await expect(page.getByTestId("step-slider")).toBeEnabled();
});
