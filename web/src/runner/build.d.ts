// What scripts/build supplies for checking code.

/** The sandboxed frame's whole document: its policy and frame.ts. */
declare const FRAME_DOCUMENT: string;
/** The address of javascript/worker.ts, bundled. */
declare const JAVASCRIPT_URL: string;
/** The bundled python/worker.ts, the interpreter and its standard library. The single file has none. */
declare const PYTHON_FILES: { url: string; size: number }[];
/** The test pack's address. */
declare const PACK_URL: string;

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
