// Starts Pyodide from the bytes that the page sends, then runs programs through judge.py.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { connect } from "../../runner/connect";
import type { CrashCause } from "../../runner/outcome";
import type { WorkerMessage, WorkerRequest } from "../../runner/protocol";
import { Transcript } from "../../runner/transcript";
import judgeSource from "./judge.py" with { type: "text" };

export interface InterpreterFiles {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

type OnFailure = (code: CrashCause | "notCompiled" | "unsupported", text: string, line?: number) => void;

/** The functions of judge.py. */
interface Judge {
  check_syntax(source: string, fail: OnFailure): void;
  run(source: string, input: string, fail: OnFailure): void;
}

const memoryLimit = 512 * 2 ** 20;
const wasmPageSize = 2 ** 16;
const sigint = 2;

/** A refusal to grow reaches the program as a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * wasmPageSize > memoryLimit) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function load({ wasm, library }: InterpreterFiles): Promise<PyodideAPI> {
  // Pyodide fetches its files, and there is no network here.
  const realFetch = fetch;
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? wasm : library, {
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

function endWithFailure(transcript: Transcript, ...[code, text, line]: Parameters<OnFailure>): void {
  if (code === "notCompiled") transcript.end({ kind: code, error: text, line });
  else if (code === "unsupported") transcript.end({ kind: code, what: text, line });
  else transcript.crash({ cause: code, error: text, line });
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
  const judge: Judge = pyodide.runPython(`${judgeSource}\ntypes.SimpleNamespace(check_syntax=check_syntax, run=run)`, {
    globals: pyodide.toPy({}),
  });

  port.onmessage = ({ data: request }: MessageEvent<WorkerRequest>) => {
    transcript = new Transcript(port);
    pyodide.setInterruptBuffer(interrupter(transcript, request.kind === "run" ? request.limitMs : Infinity));
    // Held back, as ending the transcript would interrupt judge.py while it tidies up.
    let failure: Parameters<OnFailure> | undefined;
    const fail: OnFailure = (...details) => {
      failure = details;
    };
    try {
      if (request.kind === "run") judge.run(request.source, request.input, fail);
      else judge.check_syntax(request.source, fail);

      if (failure) endWithFailure(transcript, ...failure);
      else if (request.kind === "run") transcript.finish();
      else transcript.end({ kind: "compiled" });
      transcript.close(true);
    } catch (fatal) {
      // Recursion that passes through C overflows the browser's stack, and the interpreter dies.
      failure ??= [/^(Range|Internal)Error/.test(String(fatal)) ? "stack" : "error", String(fatal)];
      endWithFailure(transcript, ...failure);
      transcript.close(false);
    }
  };
}

void connect().then((port) => {
  port.onmessage = async ({ data }: MessageEvent<InterpreterFiles>) => {
    try {
      limitMemory();
      serve(port, await load(data));
      port.postMessage({ kind: "ready" } satisfies WorkerMessage);
    } catch (error) {
      port.postMessage({ kind: "notStarted", error: String(error), line: undefined } satisfies WorkerMessage);
    }
  };
});
