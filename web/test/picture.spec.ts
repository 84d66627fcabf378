import { readFile } from "node:fs/promises";
import { boardOf, linkTo, textOf, tinyLab } from "./boards";
import { en, expect, type Playground, test } from "./playground";

test.use({ viewport: { width: 1366, height: 650 } });

const openDialog = (yard: Playground): Promise<void> => yard.choose(en.transfer.export, en.transfer.picture);
const flip = (yard: Playground, name: string): Promise<void> =>
  yard.page.getByRole("dialog").getByRole("switch", { name }).click();

async function download(yard: Playground, format: string): Promise<Buffer> {
  const [file] = await Promise.all([
    yard.page.waitForEvent("download"),
    yard.button(en.picture.downloadAs(format)).click(),
  ]);
  return readFile(await file.path());
}

/** The axes, the cells and the legend of the exported SVG, in that order. */
async function texts(yard: Playground): Promise<string[]> {
  return Array.from(String(await download(yard, "SVG")).matchAll(/>([^<]+)<\/text>/g), ([, text = ""]) => text);
}

async function openSquare(yard: Playground, side: number): Promise<void> {
  await yard.open(linkTo("tetromino", "1"));
  await yard.importFile(textOf(boardOf(side, side, () => 77777)));
  await yard.expectAnswer(4 * 77777);
  await openDialog(yard);
}

const cellCount = async (yard: Playground): Promise<number> =>
  (await texts(yard)).filter((text) => text === "77777").length;

test("the picture downloads and copies, with the answer or without", async ({ yard, page }) => {
  await yard.open();
  await openDialog(yard);
  expect(await texts(yard)).toContain(en.lab.marks.best);
  expect(String((await download(yard, "PNG")).subarray(1, 4))).toBe("PNG");
  await flip(yard, en.solve.showAnswer);
  expect(await texts(yard)).not.toContain(en.lab.marks.best);
  await yard.button(en.picture.copyAs("PNG")).click();
  await expect(page.getByText(en.picture.copied)).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await flip(yard, en.picture.fromZero);
  await expect(page.getByText(en.picture.copied)).toBeHidden();
});

for (const side of [12, 100]) {
  test(`a picture holds all of ${side} × ${side}, whatever the window`, async ({ yard, page }) => {
    await openSquare(yard, side);
    expect(await cellCount(yard)).toBe(side * side);
    await expect(page.getByRole("switch", { name: en.picture.digits })).toHaveCount(0);
    const png = await download(yard, "PNG");
    expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThanOrEqual(4096 * 4096);
  });
}

test("a larger board offers the part in view or an overview", async ({ yard, page }) => {
  await openSquare(yard, 300);
  expect(await cellCount(yard)).toBeGreaterThan(50);
  await yard.button(en.picture.overview).click();
  expect(await cellCount(yard)).toBe(0);
  expect(await texts(yard)).toContain("300");
  await page.keyboard.press("Escape");
  await openDialog(yard);
  await expect(yard.button(en.picture.part)).toHaveAttribute("aria-pressed", "true");
});

test("digits and axes from 0 are offered, and the dialog opens afresh", async ({ yard, page }) => {
  await yard.open(linkTo("lab", tinyLab));
  await openDialog(yard);
  for (const name of [en.solve.showAnswer, en.picture.digits, en.picture.fromZero]) await flip(yard, name);
  expect((await texts(yard)).slice(0, 15).join(" ")).toBe(`0 1 2 0 1 2 ${tinyLab.replaceAll("/", " ")}`);
  await yard.button(en.picture.copyAs("SVG")).click();
  await expect(page.getByText(en.picture.copied)).toBeVisible();
  await page.keyboard.press("Escape");
  await openDialog(yard);
  await expect(page.getByText(en.picture.copied)).toBeHidden();
  expect((await texts(yard)).slice(0, 7)).toEqual(["1", "2", "3", "1", "2", "3", en.lab.marks.virus]);
});
