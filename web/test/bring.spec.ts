import { readFile } from "node:fs/promises";
import { classicLab, classicTetromino, linkTo, sideLab, textOf, tinyLab } from "./boards";
import { en, expect, test } from "./playground";

async function paste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("Control+V");
}

test.beforeEach(({ yard }) => yard.open());

test("Ctrl+V takes a decorated board, or a link", async ({ yard, page }) => {
  await paste(page, "board = [[1, 0, 1], [0, 0, 2], [0, 2, 0]]");
  await yard.expectBoard(tinyLab);
  await expect(yard.message).toContainText("3 × 3");
  await paste(page, `Try this: https://example.org/${linkTo("tetromino", classicTetromino)}`);
  await yard.expectAnswer(19);
});

test("a bad paste stays to be corrected, under a live preview", async ({ yard, page }) => {
  await paste(page, "3 3\n1 0 1\n0 x 2\n0 2 0");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("textbox")).toHaveValue(/0 x 2/);
  await expect(dialog).toContainText("Line 3");
  await yard.expectBoard(classicLab);
  await dialog.getByRole("textbox").fill(textOf(tinyLab));
  await expect(dialog.getByRole("img")).toHaveAccessibleName(en.board.label(3, 3));
  await yard.button(en.transfer.openBoard).click();
  await yard.expectAnswer(2);
});

test("a dropped file of several boards gets a picker with sizes and answers", async ({ yard, page }) => {
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "boards.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [sideLab, tinyLab, "2 1/1 0"].map(textOf).join("\n"));
  const picker = page.getByTestId("case-picker");
  await expect(picker.locator("option")).toHaveText([/4 × 6, answer 9/, /3 × 3, answer 2/, /2 × 2, no answer/]);
  await picker.selectOption({ index: 1 });
  await yard.expectBoard(tinyLab);
});

test("a Tetromino board offered to Laboratory opens there with one click", async ({ yard }) => {
  await yard.importFile(textOf(classicTetromino));
  await yard.button(en.transfer.openAs(en.tetromino.name)).click();
  await yard.expectAnswer(19);
});

test("the picture downloads and copies, with the answer or without", async ({ yard, page }) => {
  const download = async (format) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      yard.button(en.transfer.downloadAs(format)).click(),
    ]);
    return readFile(await file.path());
  };
  await yard.choose(en.transfer.export, en.transfer.picture);
  expect(String(await download("SVG"))).toContain(en.lab.marks.best);
  expect(String((await download("PNG")).subarray(1, 4))).toBe("PNG");
  await page.getByRole("dialog").getByRole("switch").click();
  expect(String(await download("SVG"))).not.toContain(en.lab.marks.best);
  await yard.button(en.transfer.copyAs("PNG")).click();
  await expect(page.getByText(en.transfer.pictureCopied)).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});
