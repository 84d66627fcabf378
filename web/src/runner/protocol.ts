// What the page and a sandboxed worker say to each other.
import type { CrashCause, Outcome, Rejection } from "./outcome";

export interface CompileRequest {
  kind: "compile";
  source: string;
}

export interface RunRequest {
  kind: "run";
  source: string;
  input: string;
  limitMs: number;
}

export type WorkerRequest = CompileRequest | RunRequest;

export type Compilation = { kind: "compiled" } | Rejection;

/** A worker is "ready" once started and after each answer, unless it cannot be reset and is "spent". */
export type WorkerMessage =
  | Compilation
  | Outcome
  | { kind: "ready" }
  | { kind: "spent" }
  | { kind: "notStarted"; error: string; line: number | undefined };

/** In characters. Roomy, so that a debugging print of the largest board still lets the answer through. */
export const outputLimit = 2_000_000;
const excerptLength = 2000;
const crashCauses: readonly CrashCause[] = ["error", "exit", "stack", "memory"];

const excerptOf = (text: unknown): string => (typeof text === "string" ? text.slice(0, excerptLength) : "");

/** The program shares its worker with our code, so nothing that comes from there is taken on trust. */
export function parseWorkerMessage(data: unknown): WorkerMessage {
  const fields = Object(data) as Record<string, unknown>;
  const { kind, output, ms } = fields;
  const error = excerptOf(fields.error);
  const cause = crashCauses.find((known) => known === fields.cause);
  const line = Number.isInteger(fields.line) && Number(fields.line) > 0 ? Number(fields.line) : undefined;

  if (kind === "ready" || kind === "compiled" || kind === "timedOut") return { kind };
  if (kind === "notStarted" || kind === "notCompiled") return { kind, error, line };
  if (kind === "unsupported") return { kind, what: excerptOf(fields.what), line };
  if (kind === "flooded") return { kind, output: excerptOf(output) };
  if (typeof ms === "number" && Number.isFinite(ms)) {
    if (kind === "finished" && typeof output === "string" && output.length <= outputLimit) return { kind, output, ms };
    if (kind === "crashed" && cause) return { kind, cause, error, line, ms };
  }
  return { kind: "spent" };
}
