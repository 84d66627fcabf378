import { type Signal, signal } from "@preact/signals";
import { warning } from "./message";

const prefix = "gridyard.";
let warned = false;

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null; // Blocked storage is reported when there is something to lose.
  }
}

export function writeStored(key: string, text: string): void {
  try {
    localStorage.setItem(prefix + key, text);
  } catch {
    if (!warned) warning.value = (t) => t.app.cannotSave;
    warned = true;
  }
}

/** A choice that survives a reload. */
export function remembered<T extends string>(key: string, choices: readonly T[], initial: T): Signal<T> {
  const stored = readStored(key);
  let saved = choices.find((choice) => choice === stored) ?? initial;
  const choice = signal(saved);
  choice.subscribe((value) => {
    if (value !== saved) writeStored(key, value);
    saved = value;
  });
  return choice;
}
