import type { Asset, LoadedAssets } from "./assets";
import type { Outcome, Rejection, Remark } from "./outcome";

export interface Program {
  readonly kind: "compiled";
  /** What the compiler let pass. */
  readonly remarks?: readonly Remark[];
  /** Runs take turns, and any outcome leaves the program usable. Rejects if the language cannot be restarted. */
  run(input: string, limitMs: number): Promise<Outcome>;
}

/** What the runner needs of a language. */
export interface Toolchain {
  readonly assets: readonly Asset[];
  /** Starts the language if need be. On `abort` it lets go of whatever it holds for this program. */
  compile(source: string, assets: LoadedAssets, abort: AbortSignal): Promise<Program | Rejection>;
}
