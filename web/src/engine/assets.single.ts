// A page opened from disk cannot load a second file, so gridyard.html carries everything within it.
import type * as hosted from "./assets.hosted";

export const workerUrl: typeof hosted.workerUrl = () =>
  URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

export const singleFileUrl: typeof hosted.singleFileUrl = undefined;
