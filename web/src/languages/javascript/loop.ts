export type Callback = (...args: unknown[]) => void;

const channel = new MessageChannel();

/** Lets every pending promise job run. Unlike a timer, a message is not delayed. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** One run's timers. They fire in order but without waiting, and none outlives the run. */
export class EventLoop {
  readonly #timers = new Map<number, { due: number; fire: () => void; period?: number }>();
  #clock = 0;
  #lastId = 0;

  schedule(fire: () => void, delay = 0, repeat = false): number {
    this.#timers.set(++this.#lastId, { due: this.#clock + delay, fire, period: repeat ? delay : undefined });
    return this.#lastId;
  }

  /** The timer functions that a program sees. */
  globals() {
    const timer =
      (repeat: boolean) =>
      (callback: Callback, delay?: number, ...args: unknown[]) =>
        this.schedule(() => callback(...args), Math.max(1, Number(delay) || 0), repeat);
    const clear = (id: number) => void this.#timers.delete(id);
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate: (callback: Callback, ...args: unknown[]) => this.schedule(() => callback(...args)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  async drain(ended: () => boolean): Promise<void> {
    do await nextTask();
    while (!ended() && this.#fireEarliest());
    // An unhandled rejection is announced in a task of its own.
    await nextTask();
  }

  #fireEarliest(): boolean {
    if (this.#timers.size === 0) return false;
    const [id, timer] = [...this.#timers].reduce((first, other) => (other[1].due < first[1].due ? other : first));
    this.#clock = timer.due;
    if (timer.period) timer.due += timer.period;
    else this.#timers.delete(id);
    timer.fire();
    return true;
  }
}
