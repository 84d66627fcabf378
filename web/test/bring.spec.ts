import { classicLab, classicTetromino, linkTo, sideLab, textOf, tinyLab } from "./boards";
import { en, expect, test } from "./playground";

// One at a time, since pages may share a clipboard.
test.describe.configure({ mode: "default" });

test.beforeEach(({ yard }) => yard.open());

test("Ctrl+V takes a decorated board, or a link", async ({ yard }) => {
  await yard.paste("board = [[1, 0, 1], [0, 0, 2], [0, 2, 0]]");
  await yard.expectBoard(tinyLab);
  await expect(yard.message).toContainText("3 × 3");
  await yard.paste(`Try this: https://example.org/${linkTo("tetromino", classicTetromino)}`);
  await yard.expectAnswer(19);
});

test("a bad paste stays to be corrected, under a live preview", async ({ yard, page }) => {
  await yard.paste("3 3\n1 0 1\n0 x 2\n0 2 0");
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

test("Ctrl+V works after a click on a switch", async ({ yard }) => {
  await yard.showAnswer.click();
  await yard.paste(textOf(tinyLab));
  await yard.expectBoard(tinyLab);
});

test("a range pasted into a cell is a board", async ({ yard }) => {
  await yard.click("problem-tetromino");
  await yard.cell(1, 1).click();
  await yard.paste("1\t2\t3\r\n4\t5\t6\r\n");
  await yard.expectBoard("1 2 3/4 5 6");
});

test("a link is found anywhere in a text, and offered where it stands beside a board", async ({ yard }) => {
  const link = `https://example.org/${linkTo("lab", sideLab)}`;
  await yard.paste(`[10:31] look\n1 2\n_${link}_, thanks\nbye`);
  await yard.expectBoard(sideLab);
  await yard.paste(`${textOf(tinyLab)}\nThe other one: ${link}`);
  await yard.expectBoard(tinyLab);
  await yard.button(en.transfer.openLink).click();
  await yard.expectBoard(sideLab);
});

test("the dialog opens empty after a success, has Clear, and replaces a text left there", async ({ yard, page }) => {
  const field = page.getByTestId("import-text");
  for (const board of [tinyLab, sideLab]) {
    await yard.click("import");
    await expect(field).toHaveValue("");
    await page.keyboard.insertText(textOf(board));
    await yard.click("import-open");
    await yard.expectBoard(board);
  }
  await yard.click("import");
  await page.keyboard.insertText("1 0");
  await page.keyboard.press("Escape");
  await yard.click("import");
  await page.keyboard.insertText("2 0");
  await expect(field).toHaveValue("2 0");
  await page.getByRole("dialog").getByRole("button", { name: en.transfer.clear }).click();
  await expect(field).toHaveValue("");
  await expect(field).toBeFocused();
});

test("the list of imported boards outlasts a refusal and a reload, and follows Undo", async ({ yard, page }) => {
  const picker = page.getByTestId("case-picker");
  await yard.importFile(textOf(sideLab), `${textOf(tinyLab)}\n${textOf("2 0/0 0")}`);
  await picker.selectOption({ index: 1 });
  await yard.importFile(textOf(classicLab), "hello");
  await yard.expectError("board2.txt");
  await expect(picker.locator("option")).toHaveCount(3);
  await page.reload();
  await yard.expectBoard(tinyLab);
  await yard.importFile(textOf(classicLab));
  await expect(picker).toHaveCount(0);
  await yard.click("undo");
  await expect(picker).toHaveValue("1");
  await expect(await yard.saved()).toHaveText([/7 × 7/, /3 imported boards/]);
});

test("an import names a K that is not the classic one, and one click restores it", async ({ yard }) => {
  await yard.choose(en.app.examples, en.lab.examples.rooms);
  await yard.paste(textOf(classicLab));
  await expect(yard.message).toContainText(en.transfer.keptK(5, 3));
  await expect(yard.walls).toHaveValue("5");
  await yard.button(en.transfer.useK(3)).click();
  await yard.expectAnswer(27);
});

test("a workbook or another binary file is called that", async ({ yard }) => {
  await yard.importFile(Buffer.from("PK\x03\x04\0\0\xff\xfexl/workbook.xml\n1 0\n0 2", "latin1"));
  await yard.expectError(/is a workbook/);
  await yard.importFile(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
  await yard.expectError(/not a text file/);
  await yard.expectBoard(classicLab);
});
