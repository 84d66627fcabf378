import type { Callback } from "./loop";

/** Node's EventEmitter. */
export class Emitter {
  readonly #listeners = new Map<string, { listener: Callback; once: boolean }[]>();

  on(event: string, listener: Callback): this {
    return this.#add(event, listener, false);
  }

  addListener(event: string, listener: Callback): this {
    return this.#add(event, listener, false);
  }

  once(event: string, listener: Callback): this {
    return this.#add(event, listener, true);
  }

  off(event: string, listener: Callback): this {
    const others = this.#listeners.get(event)?.filter((entry) => entry.listener !== listener);
    this.#listeners.set(event, others ?? []);
    return this;
  }

  removeListener(event: string, listener: Callback): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    if (event) this.#listeners.delete(event);
    else this.#listeners.clear();
    return this;
  }

  emit(event: string, ...args: unknown[]): void {
    for (const { listener, once } of this.#listeners.get(event) ?? []) {
      if (once) this.off(event, listener);
      listener.apply(this, args);
    }
  }

  #add(event: string, listener: Callback, once: boolean): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), { listener, once }]);
    return this;
  }
}
