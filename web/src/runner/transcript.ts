import type { Crash, Outcome } from "./outcome";
import { type Compilation, outputLimit, type WorkerMessage } from "./protocol";

const now = performance.now.bind(performance);

/** One request as its worker sees it. The first answer is sent at once, as the program may refuse to stop. */
export class Transcript {
  ended = false;
  #output = "";
  readonly #port: MessagePort;
  readonly #start = now();

  constructor(port: MessagePort) {
    this.#port = port;
  }

  get ms(): number {
    return now() - this.#start;
  }

  write(text: string): void {
    if (this.ended) return;
    this.#output += text.slice(0, outputLimit + 1);
    if (this.#output.length > outputLimit) this.end({ kind: "flooded", output: this.#output });
  }

  finish(): void {
    this.end({ kind: "finished", output: this.#output, ms: this.ms });
  }

  crash(crash: Crash): void {
    this.end({ kind: "crashed", ...crash, ms: this.ms });
  }

  end(answer: Outcome | Compilation): void {
    if (!this.ended) this.#port.postMessage(answer);
    this.ended = true;
  }

  /** Tells the page whether this worker can take another request. */
  close(reusable: boolean): void {
    this.#port.postMessage({ kind: reusable ? "ready" : "spent" } satisfies WorkerMessage);
  }
}
