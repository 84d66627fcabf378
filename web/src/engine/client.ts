// The page's side of the worker: two verbs, ask and watch.
import { type ReadonlySignal, signal } from "@preact/signals";
import { workerUrl } from "#assets";
import { Fault } from "./fault";
import { bytesOf, fetchFile, gunzip } from "./fetchFile";
import type { Asks, Watches } from "./generated";
import type { Reply, Request } from "./protocol";

interface Caller {
  onProgress?: ((value: unknown) => void) | undefined;
  resolve: (value: unknown) => void;
  reject: (fault: Fault) => void;
}

/** The share of the solver that has come, while it is being downloaded. */
export const solverDownload = signal<number | undefined>(undefined);

/** Only a request like this takes up the page's preload in every browser. */
const asPreloaded: RequestInit = { mode: "no-cors", credentials: "include" };

async function download({ wasmUrl, onBytes }: Engine): Promise<ArrayBuffer> {
  return gunzip(new Blob([await bytesOf(await fetchFile(wasmUrl(), asPreloaded), onBytes)]));
}

/** One worker and the calls that wait on it. */
class Connection {
  alive = true;
  private answered = false;
  private readonly callers = new Map<number, Caller>();
  private readonly worker = new Worker(workerUrl());
  /** Requests that wait for the wasm. Later ones leave at once, so that Go works while the page draws. */
  private held: Request[] | undefined = [];

  constructor(private readonly engine: Engine) {
    this.worker.onerror = (event) => this.drop(this.faultOf(event.message ?? ""));
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.load().catch((cause: unknown) => this.drop(cause instanceof Fault ? cause : this.faultOf(String(cause))));
  }

  private async load(): Promise<void> {
    const module = await WebAssembly.compile(await download(this.engine));
    const held = this.held ?? [];
    this.held = undefined;
    for (const request of [{ type: "load", module, warmUp: this.engine === solver } as const, ...held])
      this.send(request);
  }

  open(request: Request & { id: number }, onProgress?: Caller["onProgress"]): Promise<unknown> {
    this.send(request);
    return new Promise((resolve, reject) => this.callers.set(request.id, { onProgress, resolve, reject }));
  }

  send(request: Request): void {
    if (this.held) this.held.push(request);
    else this.worker.postMessage(request);
  }

  abort(id: number): void {
    this.send({ type: "abort", id });
    this.callers.get(id)?.resolve(null);
    this.callers.delete(id);
  }

  private receive(reply: Reply): void {
    if (reply.type === "crashed") {
      this.drop(this.faultOf(reply.cause));
      return;
    }
    this.answered = true;
    const caller = this.callers.get(reply.id);
    if (reply.type !== "progress") this.callers.delete(reply.id);
    if (reply.type === "failed") caller?.reject(new Fault(reply.error.code, reply.error));
    else if (reply.type === "done") caller?.resolve(reply.value);
    else caller?.onProgress?.(reply.value);
  }

  private faultOf(message: string): Fault {
    return new Fault(this.answered ? "engineCrashed" : "engineMissing", { message });
  }

  private drop(fault: Fault): void {
    this.alive = false;
    this.engine.onBytes?.(Number.POSITIVE_INFINITY);
    this.worker.terminate();
    for (const caller of this.callers.values()) caller.reject(fault);
    this.callers.clear();
  }
}

/** One wasm. Its worker starts with the first call, and again after a crash. */
interface Engine {
  readonly wasmUrl: () => string;
  readonly onBytes?: (bytes: number) => void;
  connection?: Connection;
  /** The last ask in line, while there is one. */
  lastAsk?: Promise<unknown> | undefined;
}

const solver: Engine = {
  wasmUrl: () => WASM_URL,
  onBytes(bytes) {
    solverDownload.value = bytes < WASM_SIZE ? bytes / WASM_SIZE : undefined;
  },
};
const checker: Engine = { wasmUrl: () => CHECKER_URL };
const engineFor = (op: string): Engine => (op.startsWith("check.") ? checker : solver);
let lastId = 0;

function connect(engine: Engine): Connection {
  if (!engine.connection?.alive) engine.connection = new Connection(engine);
  return engine.connection;
}

/**
 * Runs a short operation. It rejects with a Fault. Asks go to the worker one at a time, so that one which is aborted
 * while it waits costs nothing: of a drag's many boards, only the latest is solved.
 */
export function ask<Op extends keyof Asks>(
  op: Op,
  args: Asks[Op]["args"],
  abort?: AbortSignal,
): Promise<Asks[Op]["result"]> {
  const engine = engineFor(op);
  const send = async (): Promise<Asks[Op]["result"]> => {
    abort?.throwIfAborted();
    return (await connect(engine).open({ type: "ask", id: ++lastId, op, args })) as Asks[Op]["result"];
  };
  const mine = engine.lastAsk?.then(send, send) ?? send();
  const leave = (): void => {
    if (engine.lastAsk === mine) engine.lastAsk = undefined;
  };
  engine.lastAsk = mine;
  mine.then(leave, leave);
  return mine;
}

/** Runs a long operation in slices, resting while `paused` holds. It resolves once it ends or is aborted. */
export async function watch<Op extends keyof Watches>(
  op: Op,
  args: Watches[Op]["args"],
  onProgress: (result: Watches[Op]["result"]) => void,
  abort: AbortSignal,
  paused?: ReadonlySignal<boolean>,
): Promise<void> {
  const id = ++lastId;
  const link = connect(engineFor(op));
  const ended = link.open({ type: "watch", id, op, args }, (value) => onProgress(value as Watches[Op]["result"]));
  const unsubscribe = paused?.subscribe((rests) => link.send({ type: rests ? "pause" : "resume", id }));
  abort.addEventListener("abort", () => link.abort(id));
  await ended.finally(unsubscribe);
}
