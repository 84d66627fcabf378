import type { ProblemId } from "../engine/generated";
import type { Toolchain } from "../runner/toolchain";
import type { Signature } from "./guess";

/** What a language's index.ts says. */
export interface LanguageDefinition extends Pick<Toolchain, "compile">, Signature {
  /** Its folder's name. Saved code is kept under it, and it names the editor's grammar. */
  readonly id: string;
  /** Ample for the textbook method on a small board. A program that takes longer there may never end. */
  readonly patienceMs: number;
  readonly texts: () => LanguageTexts;
}

export interface LanguageTexts {
  /** Where to look when the stack runs out. */
  readonly stack: string;
  /** The words for each kind of remark that its worker makes. */
  readonly remarks: Readonly<Record<string, (what: string) => string>>;
}

/** What the build finds in a language's folder. Its build.json lists the assets and their licences. */
export interface LanguageFiles extends Pick<Toolchain, "assets"> {
  /** From starter.*: a program that reads the input and solves nothing. */
  readonly starter: string;
  /** From reference/<problem>.*: the textbook solutions. */
  readonly references: Readonly<Record<ProblemId, string>>;
}

export type Language = LanguageDefinition & LanguageFiles;
