// What a pasted text, or some dropped or chosen files, turn out to be.
import { ask } from "../engine/client";
import { Fault } from "../engine/fault";
import { type BoardtextReading, constants, type ProblemId } from "../engine/generated";
import { type Wording, wordFault } from "../i18n";
import { type Link, readLink } from "../state/link";
import { problemIds } from "../state/view";
import { binaryFault, textOfFile, tooLong } from "./files";
import { importTexts } from "./texts";

export type Source = string | readonly File[];

export type Interpretation =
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

export function interpret(source: Source, problem: ProblemId): Promise<Interpretation> {
  return typeof source === "string" ? interpretText(source, problem) : interpretFiles(source, problem);
}

async function interpretText(text: string, problem: ProblemId): Promise<Interpretation> {
  if (text.length > constants.maxTextBytes) return { kind: "refused", fault: tooLong() };
  const reading = ask("text.read", { problem, text });
  const fragment = linkPattern.exec(text)?.[0];
  const [read, linked] = await Promise.allSettled([reading, fragment ? readLink(fragment) : undefined]);
  const link = linked.status === "fulfilled" ? linked.value : undefined;
  // Loose numbers around a link are talk; only a board under its size counts beside one.
  if (read.status === "fulfilled" && !(fragment && read.value.notes.some(({ kind }) => kind === "noHeader"))) {
    return { kind: "boards", problem, reading: read.value, link };
  }
  if (link) return { kind: "link", link };
  const fault = Fault.from([linked, read].find((outcome) => outcome.status === "rejected")?.reason);
  return { kind: "refused", fault, text, suits: await otherReader(text, problem, fault) };
}

async function interpretFile(file: File, problem: ProblemId): Promise<Interpretation> {
  const found = await textOfFile(file).then(
    (text) => interpretText(text, problem),
    (cause: unknown): Interpretation => ({ kind: "refused", fault: Fault.from(cause) }),
  );
  const fault = found.kind === "refused" && (await binaryFault(file));
  return fault ? { kind: "refused", fault } : found;
}

/** The boards of all the files, in order. One that is refused stops the whole import. */
async function interpretFiles(files: readonly File[], problem: ProblemId): Promise<Interpretation> {
  if (files[0] && files.length === 1) return interpretFile(files[0], problem);
  if (files.reduce((sum, { size }) => sum + size, 0) > constants.maxTextBytes)
    return { kind: "refused", fault: tooLong() };
  const readings: BoardtextReading[] = [];
  for (const file of files) {
    const found = await interpretFile(file, problem);
    if (found.kind === "boards") readings.push(found.reading);
    else if (found.kind === "link") return { kind: "refused", fault: new Fault("linkAmongFiles"), file: file.name };
    else return { kind: "refused", fault: found.fault, suits: found.suits, file: file.name };
  }
  const boards = readings.flatMap((reading) => reading.boards);
  if (boards.length > constants.maxBoards) {
    return { kind: "refused", fault: new Fault("tooManyBoards", { want: constants.maxBoards }) };
  }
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
    const count = boards.length > 1 ? importTexts().readMany(boards.length, size) : importTexts().readOne(size);
    const told = notes.filter((note, index) => !("file" in note) || index < mostNotes);
    const words = told.map(
      (note) => `${"file" in note ? `${note.file}: ` : ""}${importTexts().notes[note.kind](note)}`,
    );
    return [
      count,
      ...words,
      ...(told.length < notes.length ? [importTexts().moreNotes(notes.length - told.length)] : []),
    ].join(" ");
  };
}

export function wordRefusal({ fault, file }: Refusal): Wording {
  const cause = wordFault(fault, importTexts);
  return (t) => (file ? importTexts().inFile(file, cause(t)) : cause(t));
}
