// What the page and a sandboxed worker say to each other.
import type { CrashCause, Outcome, Rejection, Remark } from "./outcome";

export interface CompileRequest {
  kind: "compile";
  source: string;
  /** For a compiler that knows more than one language. */
  dialect?: string;
}

export interface RunRequest {
  kind: "run";
  source: string;
  input: string;
  limitMs: number;
}

export type WorkerRequest = CompileRequest | RunRequest;

/** A `product` is for the sandbox that runs the program. The page passes it on unread. */
export type Compilation = { kind: "compiled"; product?: unknown; remarks?: Remark[] } | Rejection;

/** A worker is "ready" once started and after each answer, unless it cannot be reset and is "spent". */
export type WorkerMessage =
  | Compilation
  | Outcome
  | { kind: "ready" }
  | { kind: "spent" }
  | { kind: "notStarted"; error: string; line: number | undefined };

/** In characters. Roomy, so that a debugging print of the largest board still lets the answer through. */
export const outputLimit = 2_000_000;
export const [errorsLimit, remarksLimit] = [20_000, 5];
const excerptLength = 2000;
const crashCauses: readonly CrashCause[] = ["error", "exit", "stack", "memory"];

const excerptOf = (text: unknown): string => (typeof text === "string" ? text.slice(0, excerptLength) : "");
const lineOf = (line: unknown): number | undefined =>
  Number.isInteger(line) && Number(line) > 0 ? Number(line) : undefined;

function remarksOf(list: unknown): Remark[] {
  const remarks = Array.isArray(list)
    ? list.slice(0, remarksLimit).map((remark): Record<string, unknown> => Object(remark))
    : [];
  return remarks.map(({ kind, what, line }) => ({ kind: excerptOf(kind), what: excerptOf(what), line: lineOf(line) }));
}

/** The program shares its worker with our code, so nothing that comes from there is taken on trust. */
export function parseWorkerMessage(data: unknown): WorkerMessage {
  const fields = Object(data) as Record<string, unknown>;
  const { kind, output, ms } = fields;
  const error = excerptOf(fields.error);
  const cause = crashCauses.find((known) => known === fields.cause);
  const line = lineOf(fields.line);

  if (kind === "ready" || kind === "timedOut") return { kind };
  if (kind === "compiled") return { kind, product: fields.product, remarks: remarksOf(fields.remarks) };
  if (kind === "notStarted" || kind === "notCompiled") return { kind, error, line };
  if (kind === "unsupported") return { kind, what: excerptOf(fields.what), line };
  if (kind === "flooded") return { kind, output: excerptOf(output) };
  if (typeof ms === "number" && Number.isFinite(ms) && typeof output === "string" && output.length <= outputLimit) {
    const errors = typeof fields.errors === "string" ? fields.errors.slice(0, errorsLimit) : "";
    const traces = { output, errors, remarks: remarksOf(fields.remarks), ms };
    if (kind === "finished") return { kind, ...traces };
    if (kind === "crashed" && cause) return { kind, cause, error, line, ...traces };
  }
  return { kind: "spent" };
}
