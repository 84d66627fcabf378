import { signal } from "@preact/signals";
import type { Fault } from "../engine/fault";
import { en } from "./en";
import { ko } from "./ko";

export type Texts = typeof en;

/** A text that has not been worded yet, so that it follows the language. */
export type Wording = (t: Texts) => string;

const tables = { en, ko };
export type Language = keyof typeof tables;
export const languages = Object.keys(tables) as Language[];
export const language = signal<Language>("en");

/** The texts of the current language. Whatever reads them is drawn again when it changes. */
export const t = (): Texts => tables[language.value];

export const nameOfLanguage = (which: Language): string => tables[which].app.language;

export function wordFault({ code, detail }: Fault): Wording {
  return (t) => t.faults[code](detail);
}
