import { type Job, type Outcome, type Report, readReport } from "./protocol";

const startLimitMs = 120_000;
/** Lets a worker that watches its own clock report first, and so survive. */
const graceMs = 200;

/** A worker in a frame with no origin and no network. Removing the frame ends it, however busy it is. */
export class Sandbox {
  /** The worker's first word: "ready", or why it is not. */
  readonly started: Promise<Report>;
  /** Settles when the worker is idle, or gone. */
  usable: Promise<boolean>;
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  readonly #reports: ReadableStreamDefaultReader<Report>;
  readonly #recoveryMs: number;

  /** The worker gets `setup` as its first message, and `recoveryMs` to tidy up after each outcome. */
  constructor(script: string, recoveryMs: number, setup?: unknown) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#recoveryMs = recoveryMs;
    this.#reports = new ReadableStream<Report>({
      start: (queue) => {
        port1.onmessage = ({ data }) => {
          // An honest worker is never more than two reports ahead.
          if (Number(queue.desiredSize) < -2) this.close();
          else queue.enqueue(readReport(data));
        };
      },
    }).getReader();
    if (setup) port1.postMessage(setup);

    const frame = this.#frame;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME_DOCUMENT;
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(script, "*", [port2]), { once: true });
    document.body.append(frame);
    this.started = this.#next(startLimitMs);
    this.usable = this.started.then((report) => this.#keepIfReady(report));
  }

  async run(job: Job): Promise<Outcome> {
    this.#port.postMessage(job);
    const answer = this.#next(job.limitMs + graceMs);
    this.usable = answer.then(async () => this.#keepIfReady(await this.#next(this.#recoveryMs)));
    const report = await answer;
    if ("ms" in report || "output" in report || report.kind === "timedOut") return report;
    this.close();
    return { kind: "crashed", error: "The program broke its sandbox", line: undefined, ms: 0 };
  }

  close(): void {
    this.#frame.remove();
    this.#port.onmessage = null;
    this.#port.close();
    void this.#reports.cancel();
  }

  #keepIfReady({ kind }: Report): boolean {
    if (kind !== "ready") this.close();
    return kind === "ready";
  }

  async #next(limitMs: number): Promise<Report> {
    const watchdog = setTimeout(() => this.close(), limitMs);
    const { value } = await this.#reports.read();
    clearTimeout(watchdog);
    return value ?? { kind: "timedOut" };
  }
}
