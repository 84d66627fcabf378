import { classicTetromino, linkTo, sideLab, textOf, tinyLab } from "./boards";
import { en, expect, test } from "./playground";

test("both boards and K survive a new visit", async ({ yard }) => {
  await yard.open();
  await yard.importFile(textOf(sideLab));
  await yard.expectAnswer(9);
  await yard.walls.fill("2");
  await yard.click("problem-tetromino");
  await yard.importFile(textOf(classicTetromino));
  await yard.expectAnswer(19);
  await yard.open();
  await yard.expectBoard(classicTetromino);
  await yard.click("problem-lab");
  await yard.expectBoard(sideLab);
  await expect(yard.walls).toHaveValue("2");
});

test.describe("a link over the visitor's own board", () => {
  test.beforeEach(async ({ yard }) => {
    await yard.open();
    await yard.importFile(textOf(sideLab));
    await yard.expectAnswer(9);
    await yard.open(linkTo("lab", tinyLab));
    await yard.expectBoard(tinyLab);
  });

  test("is undone by Undo, and is not saved unedited", async ({ yard }) => {
    await yard.click("undo");
    await yard.expectBoard(sideLab);
    await yard.click("redo");
    await yard.expectBoard(tinyLab);
    await yard.open();
    await yard.expectBoard(sideLab);
  });

  test("is saved once edited, and My previous board outlasts reloads and edits", async ({ yard }) => {
    await yard.cell(1, 2).click();
    await yard.open(await yard.fragment());
    await yard.cell(1, 1).click();
    await yard.open();
    await yard.expectBoard("0 1 1/0 0 2/0 2 0");
    await yard.choose(en.app.examples, en.app.previousBoard);
    await yard.expectBoard(sideLab);
  });
});

test.describe("blocked storage", () => {
  test.beforeEach(async ({ yard, page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    });
    await yard.open();
  });

  test("is said once and breaks nothing", async ({ yard }) => {
    await yard.cell(7, 7).click();
    await expect(yard.message).toContainText(en.app.cannotSave);
    await yard.button(en.app.dismiss).click();
    await yard.cell(7, 6).click();
    await yard.expectAnswer(25);
    await expect(yard.message).toBeEmpty();
  });

  test("is still said when the first change is an import", async ({ yard }) => {
    await yard.importFile(textOf(sideLab));
    await yard.expectAnswer(9);
    await yard.cell(1, 1).click();
    await expect(yard.message).toContainText(en.app.cannotSave);
  });
});
