// What only a phone or a spreadsheet would show: an input method, the share sheet, and a clipboard that holds HTML.
import type { Page } from "@playwright/test";
import { linkTo } from "./boards";
import { en, expect, test } from "./playground";

const ones = "1 1 1 1/1 1 1 1";

/** Composes each syllable through its stages, as a Korean keyboard does, and leaves the last one open. */
async function compose(page: Page, ...syllables: string[][]) {
  const devtools = await page.context().newCDPSession(page);
  for (const stages of syllables) {
    for (const text of stages)
      await devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    if (stages !== syllables.at(-1)) await devtools.send("Input.insertText", { text: stages.at(-1) });
  }
  return {
    commit: () => devtools.send("Input.insertText", { text: syllables.at(-1).at(-1) }),
    /** A key that the input method takes for itself. */
    press: (key: string) =>
      devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 }),
  };
}

test("digits that come through an input method fill a cell", async ({ yard, page }) => {
  await yard.open(linkTo("tetromino", ones));
  await yard.cell(1, 1).click();
  const typing = await compose(page, ["4"], ["2"]);
  await typing.commit();
  await page.keyboard.press("Enter");
  await yard.expectBoard("42 1 1 1/1 1 1 1");
});

test("Hangul in a cell changes nothing, and the Enter that ends a syllable stays in the cell", async ({
  yard,
  page,
}) => {
  await yard.open(linkTo("tetromino", ones));
  await yard.cell(1, 1).click();
  const typing = await compose(page, ["ㄱ", "가"]);
  await typing.press("Enter");
  await typing.commit();
  await expect(page.locator("input:focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await yard.expectBoard(ones);
});

test("Hangul in the editor arrives once, and is saved", async ({ yard, page }) => {
  await yard.open();
  await yard.click("tab-check");
  const code = page.getByTestId("code");
  await code.fill("# ");
  const typing = await compose(page, ["ㅂ", "벼", "벽"], ["ㅅ", "세"]);
  await typing.press("Enter");
  await typing.commit();
  await page.keyboard.press("Enter");
  await expect(code).toHaveValue("# 벽세\n");
  await page.reload();
  await expect(code).toHaveValue("# 벽세\n");
});

test("cells from a spreadsheet are read from the text beside its HTML", async ({ yard, page }) => {
  await yard.open(linkTo("tetromino", ones));
  await page.evaluate(() => {
    const html = "<table><tr><td>1000<td>2<td>3<td>4<tr><td>5<td>6<td>7<td>8</table>";
    const flavours = { "text/html": html, "text/plain": "1000\t2\t3\t4\r\n5\t6\t7\t8\r\n" };
    const blobs = Object.entries(flavours).map(([type, content]) => [type, new Blob([content], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  });
  await page.keyboard.press("Control+V");
  await yard.expectBoard("1000 2 3 4/5 6 7 8");
});

test("a spreadsheet's picture of its cells does not hide their text", async ({ yard, page }) => {
  await yard.open(linkTo("tetromino", ones));
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext("2d");
    const text = new Blob(["9\t2\t3\t4\r\n5\t6\t7\t8\r\n"], { type: "text/plain" });
    await navigator.clipboard.write([
      new ClipboardItem({ "text/plain": text, "image/png": await canvas.convertToBlob() }),
    ]);
  });
  await page.keyboard.press("Control+V");
  await yard.expectBoard("9 2 3 4/5 6 7 8");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

  for (const outcome of ["accepted", "cancelled"]) {
    test(`a share sheet that is ${outcome} gets the link, and raises no error`, async ({ yard, page }) => {
      await page.addInitScript((cancelled) => {
        navigator.share = async ({ url }) => {
          document.body.dataset.shared = url;
          if (cancelled) throw new DOMException("Share canceled", "AbortError");
        };
      }, outcome === "cancelled");
      await yard.open();
      const link = await yard.share();
      await yard.button(en.transfer.shareSheet).tap();
      await expect(page.locator("body")).toHaveAttribute("data-shared", link);
      await expect(yard.message).not.toHaveAttribute("data-kind");
    });
  }

  test("without a share sheet, the link is copied", async ({ yard, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await yard.open();
    const link = await yard.share();
    await expect(yard.button(en.transfer.shareSheet)).toHaveCount(0);
    await expect.poll(() => yard.clipboard()).toBe(link);
  });
});
