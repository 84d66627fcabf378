import { Fault } from "./fault";

/** Fetches one of the site's own files. Their names change with their content, so a missing one means a new version. */
export async function fetchFile(url: string | URL): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw new Fault(response?.status === 404 || response?.status === 410 ? "fileGone" : "downloadFailed");
}

export async function bytesOf(response: Response): Promise<ArrayBuffer> {
  return response.arrayBuffer().catch(() => Promise.reject(new Fault("downloadFailed")));
}
