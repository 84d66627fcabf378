import type { Outcome } from "../../runner";

/** What a program did on one board, measured against the right answer. */
export type Result =
  | { kind: "right"; value: number }
  | { kind: "wrong"; text: string; value: number | undefined; extra: boolean }
  | { kind: "crashed"; error: string; line: number | undefined }
  | { kind: "timedOut" };

const shownLength = 300;

/** Like a judge, it allows white space around the one number, and nothing else. */
export function resultOf(outcome: Outcome, expected: number): Result {
  if (outcome.kind === "timedOut") return outcome;
  if (outcome.kind === "crashed") return { kind: "crashed", error: outcome.error, line: outcome.line };
  const text = outcome.output.trim();
  if (outcome.kind === "flooded")
    return { kind: "wrong", text: `${text.slice(0, shownLength)}…`, value: undefined, extra: true };
  if (text === String(expected)) return { kind: "right", value: expected };

  const tail = text.slice(-shownLength);
  const words = tail.split(/\s+/);
  const last = words.at(-1) ?? "";
  const value = /^(0|-?[1-9]\d{0,14})$/.test(last) ? Number(last) : undefined;
  return { kind: "wrong", text: tail === text ? text : `…${tail}`, value, extra: words.length > 1 || tail !== text };
}
