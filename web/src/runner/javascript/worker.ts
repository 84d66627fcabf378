// Runs the program that host.ts put ahead of this script, afresh for each input.
import { connect } from "../connect";
import type { Job } from "../protocol";
import { Transcript } from "../transcript";
import { rememberBuiltIns } from "./builtins";
import { EventLoop } from "./loop";
import { nodeGlobals, stopped } from "./node";

declare const learnerProgram: () => Promise<void>;

// In Node these are free for undeclared variables. A worker would ignore the assignment.
for (const name of ["location", "navigator", "origin", "name", "fonts", "caches"]) {
  Object.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
}
const restoreBuiltIns = rememberBuiltIns();
let crash: (thrown: unknown) => void = () => {};

addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});

/** The innermost line of the stack that is the program's own. */
function lineOf(thrown: unknown, source: string): number | undefined {
  const lineCount = source.split("\n").length;
  const places = thrown instanceof Error ? String(thrown.stack).matchAll(/blob:\S+:(\d+):\d+/g) : [];
  return Array.from(places, (place) => Number(place[1])).find((line) => line <= lineCount);
}

async function run({ source, input }: Job, transcript: Transcript): Promise<void> {
  crash = (thrown) => {
    if (thrown !== stopped) transcript.crash(String(thrown), lineOf(thrown, source));
  };
  const loop = new EventLoop();
  const { globals, atExit } = nodeGlobals(input, transcript, loop);
  Object.assign(globalThis, globals);
  learnerProgram.call({}).catch(crash);
  try {
    await loop.drain(() => transcript.ended);
    atExit();
  } catch (thrown) {
    crash(thrown);
  }
  transcript.finish();
  transcript.close(restoreBuiltIns());
}

void connect().then((port) => {
  port.onmessage = ({ data }: MessageEvent<Job>) => run(data, new Transcript(port));
  port.postMessage({ kind: "ready" });
});
