// The policy forbids eval, so the program is part of its worker's text, and starting the worker compiles it.
import type { Program, Rejection } from "../../runner";
import type { LoadedAssets } from "../../runner/assets";
import { SandboxKeeper } from "../../runner/keeper";
import { Sandbox, ScriptError } from "../../runner/sandbox";

const recoveryMs = 300;
const importStatement = /^[ \t]*import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(["'][^"']+["'])/gm;
/** As Node words it. */
const endOfInput = "SyntaxError: Unexpected end of input";

export async function compile(source: string, assets: LoadedAssets, abort: AbortSignal): Promise<Program | Rejection> {
  const adapter = await assets("worker.js").text();
  const start = (program: string): Promise<Sandbox> =>
    Sandbox.start({ script: workerText(program, adapter), recoveryMs, closeOn: abort });
  try {
    const worker = new SandboxKeeper(() => start(source), await start(source));
    return {
      kind: "compiled",
      run: (input, limitMs) => worker.use(abort, (sandbox) => sandbox.run(source, input, limitMs)),
    };
  } catch (failure) {
    if (!(failure instanceof ScriptError)) throw failure;
    // The program is to blame only if an empty one starts.
    (await start("")).close();
    return syntaxError(failure, source);
  }
}

/** The program comes first, to keep its line numbers. */
function workerText(source: string, adapter: string): string {
  const body = source
    .replace(/^\uFEFF?#!/, "//")
    .replace(importStatement, (_, names: string, from) => `const ${names.replace(/\sas\s/g, ":")}=require(${from})`);
  return `self.learnerProgram=(async function(){${body}\n});${adapter}`;
}

function syntaxError({ message, line }: ScriptError, source: string): Rejection {
  const lastLine = source.trimEnd().split("\n").length;
  // Past the program's end, the parser has tripped over our wrapper.
  if (Number(line) > lastLine) return { kind: "notCompiled", error: endOfInput, line: lastLine };
  return { kind: "notCompiled", error: message.replace(/^Uncaught /, ""), line };
}
