// What can become of a program. A line is in the learner's source, from 1. An error is the language's own text.

export type CrashCause = "error" | "exit" | "stack" | "memory";

export interface Crash {
  cause: CrashCause;
  /** For "exit", just the code. Empty if the language said nothing. */
  error: string;
  line: number | undefined;
}

/** The real language has this and we lack it. `what` is its name in that language. */
export interface Unsupported {
  kind: "unsupported";
  what: string;
  line: number | undefined;
}

/** Why a program never ran. */
export type Rejection = { kind: "notCompiled"; error: string; line: number | undefined } | Unsupported;

export type Outcome =
  | { kind: "finished"; output: string; ms: number }
  | ({ kind: "crashed"; ms: number } & Crash)
  /** Stopped for printing too much. The output is the start of it. */
  | { kind: "flooded"; output: string }
  | { kind: "timedOut" }
  | Unsupported;
