import { spawnSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const onPath = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();

export default defineConfig({
  testDir: "test",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    actionTimeout: 20_000,
    locale: "en-US",
    viewport: { width: 1280, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM || onPath || undefined, args: ["--disable-quic"] },
  },
  webServer: {
    command: "go run ./scripts/serve -port 0",
    cwd: "..",
    // Playwright puts the named group in the environment, where it takes its base URL from.
    wait: { stdout: /at (?<playwright_test_base_url>http\S+)/ },
  },
});
