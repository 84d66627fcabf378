// What scripts/internal/site/runnerscript puts in the page as the variable "runner".
export { findLanguage } from "../../src/languages";
export { compile } from "../../src/runner";
export { Sandbox } from "../../src/runner/sandbox";
