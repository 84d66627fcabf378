import { signal } from "@preact/signals";
import type { ProblemId } from "../engine/generated";
import { answerMs, isBulky } from "./bulk";
import { claim } from "./claim";
import { deleteWork, type Entry, entryOf, readEntries, readName, readWork, writeName, writeWork } from "./database";
import { readNote, readNotes, removeNote, writeNote } from "./parting";
import { newSheet, type Work } from "./sheet";
import { readStored, storageRecovered, warnOfStorage, writeStored } from "./storage";

export interface NamedEntry extends Entry {
  readonly name: string;
}

/** Lets the solver have the board first. */
const afterEffects = (): Promise<void> => Promise.resolve();

let askedToPersist = false;

/** One problem's saved boards. What the database refuses stays here for as long as the page is open. */
export class Shelf {
  /** The visitor's own board that was last on screen. */
  readonly lastShown = signal<string | undefined>(undefined);
  private readonly unsaved = new Map<string, Work>();
  private readonly writing = new Set<string>();
  private readonly withdrawn = new Set<string>();

  constructor(private readonly problem: ProblemId) {}

  save(work: Work): void {
    const { id } = work.sheet;
    this.unsaved.set(id, work);
    this.withdrawn.delete(id);
    this.markShown(id);
    claim(id);
    if (isBulky(work.puzzle.grid)) setTimeout(() => this.writeLatest(id), answerMs);
    else this.writeLatest(id);
  }

  /** For when the page may be gone in the next moment. */
  part(): void {
    this.flush();
    for (const work of this.unsaved.values()) writeNote(this.problem, work);
  }

  /** A board that another tab has open comes as a copy, which is saved apart once it is edited. */
  async take(id: string): Promise<Work | undefined> {
    const writable = this.unsaved.has(id) || (await claim(id));
    const pending = this.pending(id);
    const work = pending ?? (await readWork(this.problem, id));
    if (!work) return undefined;
    this.markShown(id);
    if (!writable) return { ...work, sheet: newSheet({ copyOf: id, batch: work.sheet.batch }) };
    if (pending) this.save(pending);
    return work;
  }

  async takeLastShown(): Promise<Work | undefined> {
    const id = this.lastShown.value ?? readStored(`${this.problem}.shown`);
    const work = id && (await this.take(id));
    if (work) return work;
    const [newest] = await this.list();
    return newest && this.take(newest.id);
  }

  /** Newest first. */
  async list(): Promise<NamedEntry[]> {
    const pending = [...readNotes(this.problem), ...this.unsaved.values()].map(entryOf);
    const stored = await readEntries(this.problem).catch(() => []);
    const entries = [...new Map([...stored, ...pending].map((entry) => [entry.id, entry])).values()];
    entries.sort((a, b) => b.changedAt - a.changedAt);
    return Promise.all(entries.map(async (entry) => ({ ...entry, name: await this.nameOf(entry.id) })));
  }

  rename(id: string, name: string): Promise<void> {
    return writeName(this.problem, id, name).catch(warnOfStorage);
  }

  /** Returns the way to put it back. */
  async delete(id: string): Promise<() => Promise<void>> {
    const work = this.pending(id) ?? (await readWork(this.problem, id));
    const name = await this.nameOf(id);
    await this.erase(id);
    this.flush(); // There may be room now.
    return async () => {
      if (!work) return;
      // The tab that has it open may have written a newer state since.
      const back = (await claim(id)) ? work : { ...work, sheet: newSheet(work.sheet) };
      this.save(back);
      if (name) await this.rename(back.sheet.id, name);
    };
  }

  /** Drops a board whose every edit has been undone, unless the visitor has named it. */
  async withdraw(id: string): Promise<void> {
    this.withdrawn.add(id);
    // Redo may save it again while its name is being read.
    if (!(await this.nameOf(id)) && this.withdrawn.delete(id)) await this.erase(id);
  }

  private async erase(id: string): Promise<void> {
    this.unsaved.delete(id);
    removeNote(this.problem, id);
    await deleteWork(this.problem, id).catch(warnOfStorage);
    if (this.lastShown.value === id) this.lastShown.value = (await this.list())[0]?.id;
  }

  private nameOf(id: string): Promise<string> {
    return readName(this.problem, id).catch(() => "");
  }

  /** A state of the board that the database does not have yet. */
  private pending(id: string): Work | undefined {
    return this.unsaved.get(id) ?? readNote(this.problem, id);
  }

  private markShown(id: string): void {
    if (this.lastShown.value !== id)
      afterEffects().then(() => writeStored(`${this.problem}.shown`, id, { quietly: true }));
    this.lastShown.value = id;
  }

  /** Writes whatever is waiting or was refused, at once. */
  private flush(): void {
    for (const work of this.unsaved.values()) this.write(work);
  }

  /** While one write of a board is under way, only the latest waits, so that a drag builds no backlog. */
  private writeLatest(id: string): void {
    const work = this.unsaved.get(id);
    if (work && !this.writing.has(id)) this.write(work);
  }

  private async write(work: Work): Promise<void> {
    const { id } = work.sheet;
    this.writing.add(id);
    try {
      await afterEffects();
      await writeWork(this.problem, work);
      if (this.unsaved.get(id) === work) {
        this.unsaved.delete(id);
        removeNote(this.problem, id);
      }
      if (this.unsaved.size === 0) storageRecovered();
      if (!askedToPersist) navigator.storage?.persist();
      askedToPersist = true;
    } catch (cause) {
      warnOfStorage(cause);
    }
    this.writing.delete(id);
    if (this.unsaved.get(id) !== work) this.writeLatest(id);
  }
}
