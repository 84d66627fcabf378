import { readFile } from "node:fs/promises";
import { classicLab, linkTo, sideLab, textOf, tinyLab } from "./boards";
import { en, expect, test } from "./playground";

// One at a time, since pages may share a clipboard.
test.describe.configure({ mode: "default" });

test("a file opens, and a bad one says where and leaves the board", async ({ yard }) => {
  await yard.open();
  await yard.importFile(textOf(sideLab));
  await yard.expectAnswer(9);
  await yard.importFile("3 3\n0 0 0\n0 7 0\n0 0 2\n");
  await yard.expectError(/line 3, column \d/i);
  await yard.expectBoard(sideLab);
  await yard.expectAnswer(9);
});

test("pasted text opens once its error is put right", async ({ yard, page }) => {
  await yard.open(linkTo("lab", tinyLab));
  await yard.button(en.transfer.import).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("3 3\n0 0 0\n0 0\n0 0 2\n");
  await yard.button(en.transfer.openBoard).click();
  await expect(dialog.getByRole("status")).toContainText(/line 3/i);
  await yard.expectBoard(tinyLab);
  await dialog.getByRole("textbox").fill(textOf(sideLab));
  await yard.button(en.transfer.openBoard).click();
  await expect(dialog).toBeHidden();
  await yard.expectAnswer(9);
  await yard.click("undo");
  await yard.expectBoard(tinyLab);
});

test("the board is copied and downloaded as classic text", async ({ yard, page }) => {
  await yard.open(linkTo("lab", classicLab));
  await yard.choose(en.transfer.export, en.transfer.copyText);
  await expect(yard.message).toContainText(en.transfer.textCopied);
  expect(await yard.clipboard()).toBe(textOf(classicLab));
  const download = page.waitForEvent("download");
  await yard.choose(en.transfer.export, en.transfer.downloadText);
  expect(await readFile(await (await download).path(), "utf8")).toBe(textOf(classicLab));
});

test("Share copies the link, and says that it opens only here", async ({ yard, page }) => {
  await yard.open();
  const link = await yard.share();
  await expect(page.getByText(en.transfer.linkCopied)).toBeVisible();
  await expect(page.getByText(en.transfer.onlyHere)).toBeVisible();
  expect(await yard.clipboard()).toBe(link);
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("share-link")).toBeHidden();
});
