// A page opened from disk cannot load a second file, so gridyard.html carries everything within it.
import type * as hosted from "./assets.hosted";

export const workerUrl: typeof hosted.workerUrl = () =>
  URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

export const wasmBytes: typeof hosted.wasmBytes = async (url) => {
  const { body } = await fetch(url);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
};

export const singleFileUrl: typeof hosted.singleFileUrl = undefined;
