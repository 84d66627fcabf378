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

/** In place of a name, these say that the browser's stack is too short, or that our compiler itself has failed. */
export const [tooDeep, compilerFailed] = ["(too deep)", "(compiler failed)"];

/** Why a program never ran. */
export type Rejection = { kind: "notCompiled"; error: string; line: number | undefined } | Unsupported;

/** Something that did not stop the program here, but would elsewhere. The language's texts word each kind. */
export interface Remark {
  kind: string;
  what: string;
  line: number | undefined;
}

/** What a run leaves behind. */
export interface Traces {
  output: string;
  /** The start of standard error. */
  errors: string;
  remarks: Remark[];
  ms: number;
}

export type Outcome =
  | ({ kind: "finished" } & Traces)
  | ({ kind: "crashed" } & Crash & Traces)
  /** Stopped for printing too much. The output is the start of it. */
  | { kind: "flooded"; output: string }
  | { kind: "timedOut" }
  | Unsupported;
