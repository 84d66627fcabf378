// The part of Node that programs written for a judge use, made afresh for each run.
import type { Transcript } from "../../runner/transcript";
import { bufferGlobal, toBuffer } from "./buffer";
import { Emitter } from "./emitter";
import { format } from "./format";
import { LineReader, Stdin } from "./input";
import type { Callback, EventLoop } from "./loop";

/** Thrown to unwind a program whose run is already over. */
export const stopped = Symbol("stopped");

const ignore = (): void => {};
const silentConsole = Object.fromEntries(Object.keys(console).map((method) => [method, ignore]));

export function nodeGlobals(input: string, transcript: Transcript, loop: EventLoop) {
  function write(content: unknown): boolean {
    transcript.write(content instanceof Uint8Array ? toBuffer(content).toString() : String(content));
    if (transcript.ended) throw stopped;
    return true;
  }
  const log = (...values: unknown[]): void => void write(`${format(...values)}\n`);

  let exiting = false;
  function exit(code: unknown = process.exitCode): never {
    if (!exiting) {
      exiting = true;
      process.emit("exit", code);
    }
    if (Number(code)) transcript.crash({ cause: "exit", error: String(Number(code)), line: undefined });
    transcript.finish();
    throw stopped;
  }

  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "/judge/main.js"],
    execArgv: [],
    env: {},
    exitCode: 0,
    stdin: new Stdin(input, loop),
    stdout: Object.assign(new Emitter(), { fd: 1, write }),
    stderr: { fd: 2, write: ignore },
    cwd: () => "/judge",
    nextTick: (callback: Callback, ...args: unknown[]) => queueMicrotask(() => callback(...args)),
    hrtime: Object.assign(() => [0, transcript.ms * 1e6], { bigint: () => BigInt(Math.round(transcript.ms * 1e6)) }),
    exit,
  });

  const join = (...parts: string[]): string => parts.join("/");
  const once = (emitter: Emitter, event: string) =>
    new Promise((resolve) => emitter.once(event, (...args) => resolve(args)));
  const fs = fileSystem(input, write, loop);
  const readline = { createInterface: () => new LineReader(input, loop) };
  const modules = new Map<string, unknown>([
    ["fs", fs],
    ["fs/promises", fs.promises],
    ["readline", { ...readline, promises: readline }],
    ["readline/promises", readline],
    ["path", { join, resolve: join, sep: "/" }],
    ["os", { EOL: "\n", platform: () => "linux" }],
    ["events", Object.assign(class extends Emitter {}, { EventEmitter: Emitter, once })],
    ["util", { format, inspect: format }],
    ["process", process],
    ["console", { ...silentConsole, log, info: log, debug: log, dir: log, table: log }],
  ]);
  function require(name: string): unknown {
    // Editors add imports that are never used, so a module that is missing here fails only on use.
    return modules.get(name.replace(/^node:/, "")) ?? {};
  }

  const module = { exports: {} };
  const globals = {
    ...loop.globals(),
    global: globalThis,
    console: modules.get("console"),
    process,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    Buffer: bufferGlobal(),
    __dirname: "/judge",
    __filename: "/judge/main.js",
  };
  return { globals, atExit: exit };
}

/** Every file holds the input, whatever it is called. */
function fileSystem(input: string, write: (content: unknown) => void, loop: EventLoop) {
  const bytes = toBuffer(input);
  let position = 0;

  function readFileSync(_file: unknown, options?: string | { encoding?: string }) {
    return typeof options === "string" || options?.encoding ? input : toBuffer(bytes);
  }
  function writeSync(file: unknown, content: unknown): void {
    if (file === 1 || file === "/dev/stdout") write(content);
  }
  return {
    readFileSync,
    readFile(file: unknown, ...rest: [Callback] | [string, Callback]): void {
      const [encoding, done] = rest.length === 1 ? [undefined, rest[0]] : rest;
      loop.schedule(() => done(null, readFileSync(file, encoding)));
    },
    readSync(_file: unknown, target: Uint8Array, offset = 0, length = target.length - offset): number {
      const part = bytes.subarray(position, position + length);
      target.set(part, offset);
      position += part.length;
      return part.length;
    },
    promises: { readFile: async (file: unknown, encoding?: string) => readFileSync(file, encoding) },
    createReadStream: () => new Stdin(input, loop),
    existsSync: () => true,
    openSync: () => 0,
    writeSync,
    writeFileSync: writeSync,
  };
}
