// Starts Pyodide from the bytes that the page sends, then runs programs through judge.py.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { connect } from "../connect";
import type { Job, Report } from "../protocol";
import { Transcript } from "../transcript";
import judgeSource from "./judge.py";

type Files = [interpreter: ArrayBuffer, library: ArrayBuffer];
type Judge = (source: string, input: string, crash: (error: string, line?: number) => void) => void;

const memoryLimit = 512 * 2 ** 20;
const wasmPageSize = 2 ** 16;
const sigint = 2;

/** A refusal to grow reaches the program as a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * wasmPageSize > memoryLimit) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

async function load([interpreter, library]: Files): Promise<PyodideAPI> {
  // Pyodide fetches its files, and there is no network here.
  const realFetch = fetch;
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? interpreter : library, {
      headers: { "Content-Type": "application/wasm" },
    });
  const pyodide = await loadPyodide({
    indexURL: "https://python.invalid/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stderr: () => {},
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

/** Python polls this for signals. It interrupts the program once, when the time is up or the run has ended. */
function interrupter(transcript: Transcript, limitMs: number): Int32Array {
  let polls = 0;
  let sent = false;
  const signals = {
    get 0() {
      // Reading the clock at every poll would slow the program down.
      if (++polls % 64 === 0 && transcript.ms > limitMs) transcript.end({ kind: "timedOut" });
      if (sent || !transcript.ended) return 0;
      sent = true;
      return sigint;
    },
    set 0(_cleared) {},
  };
  return signals as unknown as Int32Array;
}

function serve(port: MessagePort, pyodide: PyodideAPI): void {
  let transcript: Transcript;
  const decoder = new TextDecoder();
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      transcript.write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  pyodide.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  const judge: Judge = pyodide.runPython(`${judgeSource}\nrun`, { globals: pyodide.toPy({}) });

  port.onmessage = ({ data: { source, input, limitMs } }: MessageEvent<Job>) => {
    transcript = new Transcript(port);
    pyodide.setInterruptBuffer(interrupter(transcript, limitMs));
    let failure: Parameters<Transcript["crash"]> | undefined;
    try {
      judge(source, input, (error, line) => {
        failure = [error, line];
      });
      if (failure) transcript.crash(...failure);
      transcript.finish();
      transcript.close(true);
    } catch (fatal) {
      // Recursion that passes through C overflows the browser's stack, and the interpreter dies.
      const error = fatal instanceof RangeError ? "RecursionError: too deep for the browser" : String(fatal);
      transcript.crash(...(failure ?? [error]));
      transcript.close(false);
    }
  };
}

void connect().then((port) => {
  port.onmessage = async ({ data }: MessageEvent<Files>) => {
    try {
      limitMemory();
      serve(port, await load(data));
      port.postMessage({ kind: "ready" } satisfies Report);
    } catch (error) {
      port.postMessage({ kind: "crashed", error: String(error), line: undefined, ms: 0 } satisfies Report);
    }
  };
});
