// The main flow in Firefox, which Playwright cannot drive unless it is Playwright's own build.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { classicTetromino, linkTo } from "./boards";

const executablePath =
  process.env.FIREFOX || execSync("command -v firefox || command -v firefox-esr || true", { encoding: "utf8" }).trim();
assert.ok(executablePath, "Firefox is not on PATH. Install it, or name it in FIREFOX.");

const server = spawn("go", ["run", "./scripts/serve", "-port", "0"], { cwd: "..", detached: true });
const [hosted] = /http\S+/.exec(String(await once(server.stdout, "data")));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1280, height: 900 },
});
after(async () => {
  await browser.close();
  process.kill(-server.pid);
});

for (const address of [hosted, new URL("../../dist/site/gridyard.html", import.meta.url).href]) {
  test(`the main flow at ${new URL(address).protocol}`, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const id = (name) => `[data-testid="${name}"]`;
    const answer = (value) => page.waitForSelector(`${id("answer")}[data-state="proved"][data-value="${value}"]`);

    await page.goto(address);
    await answer(27);
    await page.click('[data-cell="7,7"]');
    await answer(26);
    await page.click(id("undo"));
    await answer(27);

    await page.evaluate((hash) => location.assign(hash), linkTo("tetromino", classicTetromino));
    await answer(19);
    await page.click('[data-cell="1,1"]');
    await page.keyboard.type("100\n");
    await answer(113);
    await page.click(id("share"));
    const link = await page.waitForFunction((query) => document.querySelector(query).value, {}, id("share-link"));
    const url = await link.jsonValue();
    await page.goto("about:blank");
    await page.goto(url);
    await answer(113);

    await page.click(id("tab-check"));
    await page.select(id("code-language"), "javascript");
    await page.click(id("run-check"));
    await page.waitForSelector(`${id("verdict")}[data-state="wrong"]`);
    assert.deepEqual(errors, []);
    await page.close();
  });
}
