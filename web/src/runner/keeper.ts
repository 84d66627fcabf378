import type { Sandbox } from "./sandbox";

/** How long a stopped check's work may go on unheard, since ending it costs the sandbox. */
const lingerMs = 400;

/** Keeps one sandbox, lends it to one user at a time, and replaces it when it is spent. */
export class SandboxKeeper {
  readonly #start: () => Promise<Sandbox>;
  #sandbox: Sandbox | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(start: () => Promise<Sandbox>, started?: Sandbox) {
    this.#start = start;
    this.#sandbox = started;
  }

  /** Rejects if a sandbox cannot be started. The next use tries again. */
  use<T>(abort: AbortSignal, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(() => this.#takeTurn(abort, work));
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #takeTurn<T>(abort: AbortSignal, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    abort.throwIfAborted();
    if (!this.#sandbox || !(await this.#sandbox.usable)) this.#sandbox = await this.#start();
    abort.throwIfAborted();

    const sandbox = this.#sandbox;
    let impatience: number | undefined;
    const closeSoon = (): void => {
      impatience = setTimeout(() => sandbox.close(), lingerMs);
    };
    abort.addEventListener("abort", closeSoon);
    try {
      return await work(sandbox);
    } finally {
      abort.removeEventListener("abort", closeSoon);
      clearTimeout(impatience);
    }
  }
}
