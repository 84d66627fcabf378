// Runs the program that compile.ts put ahead of this script, afresh for each input.
import { connect } from "../../runner/connect";
import type { RunRequest, WorkerMessage } from "../../runner/protocol";
import { Transcript } from "../../runner/transcript";
import { rememberBuiltIns } from "./builtins";
import { EventLoop } from "./loop";
import { nodeGlobals, stopped } from "./node";
import { endWithThrown } from "./thrown";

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

async function run({ source, input }: RunRequest, transcript: Transcript): Promise<void> {
  crash = (thrown) => {
    if (thrown !== stopped) endWithThrown(transcript, thrown, source);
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
  port.onmessage = ({ data }: MessageEvent<RunRequest>) => run(data, new Transcript(port));
  port.postMessage({ kind: "ready" } satisfies WorkerMessage);
});
