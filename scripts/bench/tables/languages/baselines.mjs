import { execFileSync } from "node:child_process";

/** These programs run in a browser, so a script of the page's tests times them. */
export const timeLanguages = () =>
  execFileSync("node", ["--import", "tsx", "test/bench/languages.ts"], { cwd: "web", encoding: "utf8" });
