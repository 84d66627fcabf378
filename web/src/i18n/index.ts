import type { Fault } from "../engine/fault";
import { en } from "./en";

export type Texts = typeof en;

/** A text that has not been worded yet, so that it follows the language. */
export type Wording = (t: Texts) => string;

export const t = (): Texts => en;

export function wordFault({ code, detail }: Fault): Wording {
  return (t) => t.faults[code](detail);
}
