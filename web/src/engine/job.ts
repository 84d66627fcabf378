import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { Fault } from "./fault";

/** What is known about the current input. A long job has a value before it is done. */
export interface Job<T> {
  readonly done: boolean;
  readonly value?: T;
  readonly fault?: Fault;
}

type Run<Input, T> = (input: Input, report: (value: T) => void, abort: AbortSignal) => Promise<unknown>;

const pending: Job<never> = { done: false };

/**
 * Runs a job for each new input, and none while the input is undefined. The signal reads as pending unless
 * its result belongs to the current input.
 */
export function job<Input, T>(input: () => Input | undefined, run: Run<Input, T>): ReadonlySignal<Job<T>> {
  const current = computed(input);
  const ticket = computed(() => ({ input: current.value }));
  const latest = signal<{ ticket?: object; job: Job<T> }>({ job: pending });

  effect(() => {
    const mine = ticket.value;
    const { input } = mine;
    if (input === undefined) return;
    const controller = new AbortController();
    let known: Job<T> = pending;
    const update = (news: Partial<Job<T>>): void => {
      known = { ...known, ...news };
      if (!controller.signal.aborted) latest.value = { ticket: mine, job: known };
    };
    untracked(() => run(input, (value) => update({ value }), controller.signal)).then(
      () => update({ done: true }),
      (cause: unknown) => update({ done: true, value: undefined, fault: Fault.from(cause) }),
    );
    return () => controller.abort();
  });

  return computed(() => (latest.value.ticket === ticket.value ? latest.value.job : pending));
}
