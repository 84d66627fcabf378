import type { GridError } from "./generated";

/** From the page to the worker. */
export type Request =
  | { type: "load"; module: WebAssembly.Module; warmUp: boolean }
  | { type: "ask" | "watch"; id: number; op: string; args: unknown }
  | { type: "pause" | "resume" | "abort"; id: number };

/** From the worker to the page. */
export type Reply =
  | { type: "progress" | "done"; id: number; value: unknown }
  | { type: "failed"; id: number; error: GridError }
  | { type: "crashed"; cause: string };
