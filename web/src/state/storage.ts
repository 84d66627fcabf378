// Small things, in localStorage: choices and programs.
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isEmbedded } from "./embedded";
import { warning } from "./message";

const prefix = "gridyard.";

/** Why something could not be saved during this visit, if anything could not. */
export const storageTrouble = signal<"full" | "blocked" | undefined>(undefined);

/** Says so once, rather than at every edit. */
export function warnOfStorage(cause: unknown): void {
  const trouble = cause instanceof DOMException && cause.name === "QuotaExceededError" ? "full" : "blocked";
  if (storageTrouble.value !== trouble) warning.value = (t) => t.saved[trouble];
  storageTrouble.value = trouble;
}

export function storageRecovered(): void {
  if (storageTrouble.value) storageTrouble.value = warning.value = undefined;
}

/** Blocked storage counts as empty, and is reported when there is something to lose. */
function ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return isEmbedded ? undefined : use(localStorage);
  } catch {
    return undefined;
  }
}

export const readStored = (key: string): string | null => ifAllowed((storage) => storage.getItem(prefix + key)) ?? null;

export const removeStored = (key: string): void => ifAllowed((storage) => storage.removeItem(prefix + key));

/** The rest of each key that begins so. */
export function storedUnder(start: string): string[] {
  const keys = ifAllowed(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice((prefix + start).length));
}

/** `quietly` is for what is no loss to the visitor. */
export function writeStored(key: string, text: string, { quietly = false } = {}): void {
  try {
    if (!isEmbedded) localStorage.setItem(prefix + key, text);
  } catch (cause) {
    if (!quietly) warnOfStorage(cause);
  }
}

/** Makes a choice survive a reload. Nothing is stored until it changes. */
export function remember<T extends string>(key: string, choices: readonly T[], choice: Signal<T>): Signal<T> {
  const stored = readStored(key);
  let saved = choices.find((one) => one === stored) ?? choice.value;
  choice.value = saved;
  choice.subscribe((value) => {
    if (value !== saved) writeStored(key, value, { quietly: true });
    saved = value;
  });
  return choice;
}

export interface SharedText {
  /** Null until something is written. */
  readonly text: ReadonlySignal<string | null>;
  write(text: string): void;
}

/** A stored text that follows what other tabs write. */
export function sharedText(key: string): SharedText {
  let stored = readStored(key);
  const text = signal(stored);
  const follow = (): void => {
    const now = readStored(key);
    if (now !== stored && now !== null) text.value = now;
    stored = now;
  };
  addEventListener("storage", follow);
  addEventListener("pageshow", follow); // A page that Back has revived heard no events while it was away.
  return {
    text,
    write(typed) {
      text.value = typed;
      writeStored(key, typed);
      stored = readStored(key);
    },
  };
}
