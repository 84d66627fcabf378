export const workerUrl = (): string => WORKER_URL;

/** Not compiled as a stream, which would depend on the host's media types. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  const response = await fetch(WASM_URL);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}
