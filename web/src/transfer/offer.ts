// What a pasted, dropped or chosen text turns out to be.
import { ask } from "../engine/client";
import { Fault } from "../engine/fault";
import { type BoardtextReading, constants, type ProblemId } from "../engine/generated";
import type { Wording } from "../i18n";
import { type Link, readLink } from "../state/link";
import { problemIds } from "../state/view";

export type Offer =
  | { kind: "link"; link: Link }
  | { kind: "boards"; problem: ProblemId; reading: BoardtextReading }
  /** `suits` is another problem that can read the text. */
  | { kind: "refused"; fault: Fault; text: string; suits: ProblemId | undefined };

export function textOfFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > constants.maxTextBytes) throw tooLong();
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Fault("fileUnreadable"));
    reader.readAsText(file);
  });
}

const tooLong = (): Fault => new Fault("textTooLong", { want: constants.maxTextBytes });

/** A link counts only on a line of its own text: among boards it is a remark. */
function fragmentIn(text: string): string | undefined {
  return text.trim().includes("\n") ? undefined : /(?:^|#)(v\d+-[\w-]*)/.exec(text.trim())?.[1];
}

export async function examine(text: string, problem: ProblemId): Promise<Offer> {
  if (text.length > constants.maxTextBytes) throw tooLong();
  const fragment = fragmentIn(text);
  try {
    if (fragment) return { kind: "link", link: await readLink(fragment) };
    return { kind: "boards", problem, reading: await ask("text.read", { problem, text }) };
  } catch (cause) {
    const fault = Fault.from(cause);
    return { kind: "refused", fault, text, suits: await otherReader(text, problem, fault) };
  }
}

/** Problems differ in their limits and in nothing else, so only a broken limit can be another's board. */
async function otherReader(text: string, refuser: ProblemId, { code }: Fault): Promise<ProblemId | undefined> {
  if (code !== "outOfRange" && code !== "badSize" && code !== "raggedRow") return undefined;
  for (const problem of problemIds.filter((other) => other !== refuser)) {
    if (await ask("text.read", { problem, text }).catch(() => undefined)) return problem;
  }
  return undefined;
}

/** Says what was read and, where the text could be read in two ways, which was taken. */
export function wordReading({ boards, notes }: BoardtextReading): Wording {
  return (t) => {
    const size = t.app.size(boards[0]?.rows ?? 0, boards[0]?.cols ?? 0);
    const count = boards.length > 1 ? t.transfer.readMany(boards.length, size) : t.transfer.readOne(size);
    return [count, ...notes.map((note) => t.reading.notes[note.kind](note))].join(" ");
  };
}
