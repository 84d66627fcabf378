// Runs the translated program that compile.ts put ahead of this script, afresh for each input.
import { connect } from "../../../runner/connect";
import type { RunRequest, WorkerMessage } from "../../../runner/protocol";
import { Transcript } from "../../../runner/transcript";
import { link } from "./hooks";
import { natives } from "./natives";
import { longToFloat, toInt, toLong } from "./numbers";
import { current, Process } from "./process";
import { arrayOf, checkStore, classType, isInstance, newArray, newGrid, primitives } from "./types";

/** What translated code calls R. */
const support = {
  ...{ primitives, classType, arrayOf, isInstance, checkStore, newArray, newGrid },
  ...{ toInt, toLong, longToFloat, link, natives },
  caught: (thrown: unknown) => current.process.caught(thrown),
  lacking: (what: string) => current.process.lack(what),
};

interface Translated {
  /** Puts every class back as it was before it was loaded. */
  reset(): void;
  main(): void;
  /** The learner's line for each of the script's. */
  lines: number[];
}

declare const translated: (given: typeof support) => Translated;

// The learner's frame can lie under many of the library's.
Object.assign(Error, { stackTraceLimit: 60 });
const { reset, main, lines } = translated(support);

void connect().then((port) => {
  port.onmessage = ({ data }: MessageEvent<RunRequest>) => {
    const transcript = new Transcript(port);
    current.process = new Process(data.input, transcript, lines);
    reset();
    current.process.run(main);
    transcript.close(true);
  };
  port.postMessage({ kind: "ready" } satisfies WorkerMessage);
});
