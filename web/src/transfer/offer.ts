// What a pasted text, or some dropped or chosen files, turn out to be.
import { ask } from "../engine/client";
import { Fault } from "../engine/fault";
import { type BoardtextReading, constants, type ProblemId } from "../engine/generated";
import type { Wording } from "../i18n";
import { type Link, readLink } from "../state/link";
import { problemIds } from "../state/view";
import { binaryFault, textOfFile, tooLong } from "./files";

export type Source = string | readonly File[];

export type Offer =
  | { kind: "link"; link: Link }
  /** `link` is one that stands beside the boards. */
  | { kind: "boards"; problem: ProblemId; reading: BoardtextReading; link?: Link | undefined }
  | Refusal;

export interface Refusal {
  readonly kind: "refused";
  readonly fault: Fault;
  /** What could be corrected, if anything. */
  readonly text?: string | undefined;
  /** Which of several files it was. */
  readonly file?: string | undefined;
  /** Another problem that can read it. */
  readonly suits?: ProblemId | undefined;
}

const linkPattern = /v\d+-[a-z]+-\d+x\d*(-[A-Za-z0-9]+)*/;

export function examine(source: Source, problem: ProblemId): Promise<Offer> {
  return typeof source === "string" ? examineText(source, problem) : examineFiles(source, problem);
}

async function examineText(text: string, problem: ProblemId): Promise<Offer> {
  if (text.length > constants.maxTextBytes) return { kind: "refused", fault: tooLong() };
  const fragment = linkPattern.exec(text)?.[0];
  const [read, linked] = await Promise.allSettled([
    ask("text.read", { problem, text }),
    fragment ? readLink(fragment) : undefined,
  ]);
  const link = linked.status === "fulfilled" ? linked.value : undefined;
  // Loose numbers around a link are talk; only a board under its size counts beside one.
  if (read.status === "fulfilled" && !(fragment && read.value.notes.some(({ kind }) => kind === "noHeader"))) {
    return { kind: "boards", problem, reading: read.value, link };
  }
  if (link) return { kind: "link", link };
  const fault = Fault.from([linked, read].find((outcome) => outcome.status === "rejected")?.reason);
  return { kind: "refused", fault, text, suits: await otherReader(text, problem, fault) };
}

async function examineFile(file: File, problem: ProblemId): Promise<Offer> {
  const offer = await textOfFile(file).then(
    (text) => examineText(text, problem),
    (cause: unknown): Offer => ({ kind: "refused", fault: Fault.from(cause) }),
  );
  const fault = offer.kind === "refused" && (await binaryFault(file));
  return fault ? { kind: "refused", fault } : offer;
}

/** The boards of all the files, in order. One that is refused stops the whole import. */
async function examineFiles(files: readonly File[], problem: ProblemId): Promise<Offer> {
  if (files[0] && files.length === 1) return examineFile(files[0], problem);
  if (files.reduce((sum, { size }) => sum + size, 0) > constants.maxTextBytes) throw tooLong();
  const readings: BoardtextReading[] = [];
  for (const file of files) {
    const offer = await examineFile(file, problem);
    if (offer.kind === "boards") readings.push(offer.reading);
    else if (offer.kind === "link") return { kind: "refused", fault: new Fault("linkAmongFiles"), file: file.name };
    else return { kind: "refused", fault: offer.fault, suits: offer.suits, file: file.name };
  }
  const boards = readings.flatMap((reading) => reading.boards);
  if (boards.length > constants.maxBoards) throw new Fault("tooManyBoards", { want: constants.maxBoards });
  const notes = readings.flatMap(({ notes }, index) => notes.map((note) => ({ ...note, file: files[index]?.name })));
  return { kind: "boards", problem, reading: { boards, notes } };
}

/** Problems differ in their limits and in nothing else, so only a broken limit can be another's board. */
async function otherReader(text: string, refuser: ProblemId, { code }: Fault): Promise<ProblemId | undefined> {
  if (code !== "outOfRange" && code !== "badSize" && code !== "raggedRow") return undefined;
  for (const problem of problemIds.filter((other) => other !== refuser)) {
    if (await ask("text.read", { problem, text }).catch(() => undefined)) return problem;
  }
  return undefined;
}

/** More notes than this, as from a folder of files, would bury the page. */
const mostNotes = 4;

/** Says what was read and, where the text could be read in two ways, which was taken. */
export function wordReading({ boards, notes }: BoardtextReading): Wording {
  return (t) => {
    const size = t.app.size(boards[0]?.rows ?? 0, boards[0]?.cols ?? 0);
    const count = boards.length > 1 ? t.transfer.readMany(boards.length, size) : t.transfer.readOne(size);
    const told = notes.filter((note, index) => !("file" in note) || index < mostNotes);
    const words = told.map((note) => `${"file" in note ? `${note.file}: ` : ""}${t.reading.notes[note.kind](note)}`);
    return [
      count,
      ...words,
      ...(told.length < notes.length ? [t.transfer.moreNotes(notes.length - told.length)] : []),
    ].join(" ");
  };
}

export function wordRefusal({ fault: { code, detail }, file }: Refusal): Wording {
  return (t) => (file ? t.transfer.inFile(file, t.faults[code](detail)) : t.faults[code](detail));
}
