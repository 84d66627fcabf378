// Runs the benchmark's wasm under Node: node host.mjs WASM_EXEC_JS TABLES_WASM [table ...]
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { loadHighs } from "./highs.mjs";
import { unrolledScan } from "./unrolled.mjs";

const [glue, wasm, ...tables] = process.argv.slice(2);

// Go reaches files, and the JavaScript baselines, through globals.
Object.assign(globalThis, { fs, path, unrolledScan, solveWithHighs: await loadHighs() });
await import(pathToFileURL(glue).href);

/** @type {{ argv: string[], exit(code: number): void, importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void> }} */
const go = new globalThis.Go();
go.argv = ["bench", ...tables];
go.exit = process.exit;
const { instance } = await WebAssembly.instantiate(fs.readFileSync(wasm), go.importObject);
await go.run(instance);
