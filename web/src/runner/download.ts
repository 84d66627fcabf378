const downloads = new Map<string, Promise<Blob>>();

/** Fetches a file once, unless that fails. `onProgress` hears how many bytes have come. */
export function download(url: string, onProgress?: (bytes: number) => void): Promise<Blob> {
  let file = downloads.get(url);
  if (!file) {
    file = fetchCounting(url, onProgress);
    downloads.set(url, file);
    file.catch(() => downloads.delete(url));
  }
  return file;
}

async function fetchCounting(url: string, onProgress?: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      bytes += chunk.length;
      onProgress?.(bytes);
      out.enqueue(chunk);
    },
  });
  return new Blob([await new Response(response.body?.pipeThrough(counter)).arrayBuffer()]);
}
