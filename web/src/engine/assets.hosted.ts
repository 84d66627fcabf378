// Where a hosted page finds its other files. assets.single.ts stands in for this in gridyard.html.

export const workerUrl = (): string => WORKER;

/** Not compiled as a stream, which would depend on the host's media types. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const response = await fetch(WASM_URL);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

export const singleFileUrl: string | undefined = "gridyard.html";
