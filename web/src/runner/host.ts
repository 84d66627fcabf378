import type { Outcome } from "./protocol";
import type { Sandbox } from "./sandbox";

/** The page's side of one language. */
export interface Host {
  open(): Promise<Sandbox>;
  release(sandbox: Promise<Sandbox>): void;
  /** Throws where the program is not to blame. */
  explainFailedStart(crash: Extract<Outcome, { kind: "crashed" }>): Outcome;
}
