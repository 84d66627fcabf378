import { download } from "../download";
import type { Host } from "../host";
import { Sandbox } from "../sandbox";

const recoveryMs = 300;
const importStatement = /^[ \t]*import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(["'][^"']+["'])/gm;

/** The policy forbids eval, so the program is part of the worker's text. It comes first, to keep its line numbers. */
function workerText(source: string, adapter: string): string {
  const body = source
    .replace(/^\uFEFF?#!/, "//")
    .replace(importStatement, (_, names: string, from) => `const ${names.replace(/\sas\s/g, ":")}=require(${from})`);
  return `self.learnerProgram=(async function(){${body}\n});${adapter}`;
}

export function javascriptHost(source: string): Host {
  return {
    async open() {
      const adapter = await download(JAVASCRIPT_URL);
      return new Sandbox(workerText(source, await adapter.text()), recoveryMs);
    },
    release(opening) {
      opening.then(
        (sandbox) => sandbox.close(),
        () => {},
      );
    },
    explainFailedStart(crash) {
      const lastLine = source.trimEnd().split("\n").length;
      // Past the program's end, the parser has tripped over our wrapper.
      return Number(crash.line) > lastLine
        ? { ...crash, error: "SyntaxError: Unexpected end of input", line: lastLine }
        : { ...crash, error: crash.error.replace(/^Uncaught /, "") };
    },
  };
}
