import { signal } from "@preact/signals";
import { Fault } from "./fault";
import type { Job } from "./job";

/** A part of the page that is downloaded when it is first wanted. */
export class OnDemand<T> {
  readonly state = signal<Job<T>>({ done: false });

  constructor(private readonly fetchPart: () => Promise<T>) {}

  /** Tries again if the last try failed. */
  async load(): Promise<void> {
    if (this.state.peek().value) return;
    this.state.value = { done: false };
    this.state.value = await this.fetchPart().then(
      (value) => ({ done: true, value }),
      (cause: unknown) => ({ done: true, fault: Fault.from(cause) }),
    );
  }

  /** Unlike a second import(), this does not wait behind a frame once the part has come. */
  async get(): Promise<T> {
    await this.load();
    const { value, fault } = this.state.peek();
    if (!value) throw fault;
    return value;
  }
}
