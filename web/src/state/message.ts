import { signal } from "@preact/signals";
import { Fault } from "../engine/fault";
import { type Wording, wordFault } from "../i18n";

/** The one message that the page shows. It is worded when drawn, so it follows the language. */
export interface Message {
  readonly kind: "error" | "notice";
  readonly words: Wording;
  /** Stays through edits, until dismissed or replaced. */
  readonly lasting?: boolean;
  readonly action?: { label: Wording; run: () => void } | undefined;
}

type Extras = Pick<Message, "lasting" | "action">;

export const message = signal<Message | undefined>(undefined);

export function notify(words: Wording, extras: Extras = {}): void {
  message.value = { kind: "notice", words, ...extras };
}

export function refuse(words: Wording, extras: Extras = {}): void {
  message.value = { kind: "error", words, ...extras };
}

export function report(cause: unknown, extras: Extras = {}): void {
  refuse(wordFault(Fault.from(cause)), extras);
}

export function clearPassingMessage(): void {
  if (!message.peek()?.lasting) message.value = undefined;
}
