import { expect, test } from "@playwright/test";

test("the page shows the answer from the wasm", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByTestId("answer")).toHaveText("2");
  await expect(page.locator('[data-best="true"]')).toHaveCount(3);
});
