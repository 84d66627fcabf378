// What the page and a sandboxed worker say to each other.

export type Outcome =
  | { kind: "finished"; output: string; ms: number }
  /** Syntax errors and running out of memory too. The line is in the learner's source, from 1. */
  | { kind: "crashed"; error: string; line: number | undefined; ms: number }
  /** Stopped for printing too much. The output is the start of it. */
  | { kind: "flooded"; output: string }
  | { kind: "timedOut" };

/** A worker is "ready" once started and after each outcome, unless it cannot be reset and is "spent". */
export type Report = Outcome | { kind: "ready" | "spent" };

export interface Job {
  source: string;
  input: string;
  limitMs: number;
}

/** In characters. Roomy, so that a debugging print of the largest board still lets the answer through. */
export const outputLimit = 2_000_000;
const excerptLength = 2000;

/** The program shares its worker with our code, so nothing that comes from there is taken on trust. */
export function readReport(data: unknown): Report {
  const { kind, output, error, line, ms } = Object(data) as Record<string, unknown>;
  if (kind === "ready" || kind === "timedOut") return { kind };
  if (kind === "flooded" && typeof output === "string") return { kind, output: output.slice(0, excerptLength) };
  if (typeof ms === "number" && Number.isFinite(ms)) {
    if (kind === "finished" && typeof output === "string" && output.length <= outputLimit) return { kind, output, ms };
    if (kind === "crashed" && typeof error === "string") {
      const known = typeof line === "number" && Number.isInteger(line) && line > 0;
      return { kind, error: error.slice(0, excerptLength), line: known ? line : undefined, ms };
    }
  }
  return { kind: "spent" };
}
