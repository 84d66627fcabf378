// Runs one of the benchmark's programs under Node: node host.mjs WASM_EXEC_JS FOLDER WASM [table ...]
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [glue, folder, wasm, ...tables] = process.argv.slice(2);

// Go reaches files, and the JavaScript baselines, through globals.
const baselines = path.join(folder, "baselines.mjs");
Object.assign(globalThis, { fs, path }, fs.existsSync(baselines) && (await import(pathToFileURL(baselines).href)));
await import(pathToFileURL(glue).href);

/** @type {{ argv: string[], exit(code: number): void, importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void> }} */
const go = new globalThis.Go();
go.argv = ["bench", ...tables];
go.exit = process.exit;
const { instance } = await WebAssembly.instantiate(fs.readFileSync(wasm), go.importObject);
await go.run(instance);
