import type { ProblemId } from "../engine/generated";
import type { Toolchain } from "../runner/toolchain";

/** What a language's index.ts says. */
export interface LanguageDefinition extends Pick<Toolchain, "compile"> {
  /** Its folder's name. Saved code is kept under it. */
  readonly id: string;
  readonly name: string;
  /** For one board. */
  readonly timeLimitMs: number;
}

/** What the build finds in a language's folder. Its build.json lists the assets and their licences. */
export interface LanguageFiles extends Pick<Toolchain, "assets"> {
  /** From starter.*: a program that reads the input and solves nothing. */
  readonly starter: string;
  /** From reference/<problem>.*: the textbook solutions. */
  readonly references: Readonly<Record<ProblemId, string>>;
}

export type Language = LanguageDefinition & LanguageFiles;
