import { Fault } from "./fault";

/** Fetches one of the site's own files. Their names change with their content, so a missing one means a new version. */
export async function fetchFile(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => undefined);
  if (response?.ok) return response;
  throw new Fault(response?.status === 404 || response?.status === 410 ? "fileGone" : "downloadFailed");
}

/** Reports how many bytes have come so far. */
export function bytesOf({ body }: Response, onBytes?: (bytes: number) => void): Promise<ArrayBuffer> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      bytes += chunk.length;
      onBytes?.(bytes);
      out.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter)).arrayBuffer().catch(failed);
}

/** The large files are gzipped by the build, so that their size does not depend on the host. */
export const gunzip = (packed: Blob): Promise<ArrayBuffer> =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch(failed);

const failed = (): Promise<never> => Promise.reject(new Fault("downloadFailed"));
