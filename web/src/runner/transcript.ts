import { type Outcome, outputLimit, type Report } from "./protocol";

const now = performance.now.bind(performance);

/** One run as its worker sees it. The first outcome is reported at once, as the program may refuse to stop. */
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

  crash(error: string, line?: number): void {
    this.end({ kind: "crashed", error, line, ms: this.ms });
  }

  end(outcome: Outcome): void {
    if (!this.ended) this.#port.postMessage(outcome);
    this.ended = true;
  }

  /** Tells the page whether this worker can take another run. */
  close(reusable: boolean): void {
    this.#port.postMessage({ kind: reusable ? "ready" : "spent" } satisfies Report);
  }
}
