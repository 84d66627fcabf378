// Firefox, which Playwright cannot drive unless it is Playwright's own build.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { type Driver, windowSize } from "./driver";

export async function firefox(): Promise<Driver> {
  const executablePath =
    process.env.FIREFOX ||
    execSync("command -v firefox || command -v firefox-esr || true", { encoding: "utf8" }).trim();
  assert.ok(executablePath, "Firefox is not on PATH. Install it, or name it in FIREFOX.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: windowSize,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: async (url) => void (await page.goto(url, { timeout: 120_000 })),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
