import type { Signal } from "@preact/signals";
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

/** Makes a choice survive a reload. Nothing is stored until it changes. */
export function remember<T extends string>(key: string, choices: readonly T[], choice: Signal<T>): Signal<T> {
  const stored = readStored(key);
  let saved = choices.find((one) => one === stored) ?? choice.value;
  choice.value = saved;
  choice.subscribe((value) => {
    if (value !== saved) writeStored(key, value);
    saved = value;
  });
  return choice;
}
