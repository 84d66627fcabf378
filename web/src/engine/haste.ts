// Saving a board and writing its address each cost the browser more than solving it, so the answer goes first.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

const waits = signal<readonly ReadonlySignal<boolean>[]>([]);
const waiting = computed(() => waits.value.some((wait) => wait.value));
const undrawn = signal(false);

effect(() => {
  if (waiting.value) {
    undrawn.value = true;
    return;
  }
  const timer = setTimeout(() => {
    undrawn.value = false;
  });
  return () => clearTimeout(timer);
});

/** Each wait for an answer must end within a few frames. */
export function hasteWhile(wait: ReadonlySignal<boolean>): void {
  waits.value = [...waits.value, wait];
}

export const answerIsNear = computed(() => waiting.value || undrawn.value);

export function answerDrawn(): Promise<void> {
  return new Promise((resolve) => {
    const stop = answerIsNear.subscribe((near) => near || queueMicrotask(() => resolve(stop())));
  });
}
