// My boards, in IndexedDB. docs/formats.md describes the records.
import { createStore, get, promisifyRequest, set } from "idb-keyval";
import type { Grid, ProblemId } from "../engine/generated";
import { gridOf, valueAt } from "./grid";
import { boardsOf, type Work } from "./sheet";

/** What the list shows of a saved board. The cells are a record of their own, so that listing is quick. */
export interface Entry {
  readonly id: string;
  readonly changedAt: number;
  readonly rows: number;
  readonly cols: number;
  readonly boards: number;
  readonly thumbnail: Grid;
}

interface Content {
  readonly changedAt: number;
  readonly boards: readonly Grid[];
  readonly chosen: number;
  readonly k: number;
}

const thumbnailSide = 32;
const store = createStore("gridyard", "boards");

export function entryOf({ puzzle: { grid }, sheet: { id, changedAt = 0, batch } }: Work): Entry {
  const { rows, cols } = grid;
  const step = Math.ceil(Math.max(rows, cols) / thumbnailSide);
  const sample = (row: number, col: number): number => valueAt(grid, { row: row * step, col: col * step });
  const thumbnail = gridOf(Math.ceil(rows / step), Math.ceil(cols / step), sample);
  return { id, changedAt, rows, cols, boards: batch?.boards.length ?? 1, thumbnail };
}

/** Committed at once and without reading, so that it needs no further task of a page that may be closing. */
async function change(make: (records: IDBObjectStore) => void): Promise<void> {
  await store("readwrite", (records) => {
    const { transaction } = records;
    make(records);
    transaction.commit();
    return promisifyRequest(transaction);
  });
}

export function writeWork(problem: ProblemId, work: Work): Promise<void> {
  const entry = entryOf(work);
  const chosen = work.sheet.batch?.chosen ?? 0;
  const content: Content = { changedAt: entry.changedAt, boards: boardsOf(work), chosen, k: work.puzzle.k };
  return change((records) => {
    records.put(entry, [problem, "entry", entry.id]);
    records.put(content, [problem, "content", entry.id]);
  });
}

export async function readWork(problem: ProblemId, id: string): Promise<Work | undefined> {
  const content = await get<Content>([problem, "content", id], store);
  const grid = content?.boards[content.chosen];
  if (!content || !grid) return undefined;
  const { changedAt, boards, chosen, k } = content;
  return { puzzle: { grid, k }, sheet: { id, changedAt, batch: boards.length > 1 ? { boards, chosen } : undefined } };
}

export function deleteWork(problem: ProblemId, id: string): Promise<void> {
  return change((records) => {
    for (const part of ["entry", "content", "name"]) records.delete([problem, part, id]);
  });
}

export async function readEntries(problem: ProblemId): Promise<Entry[]> {
  const everyId = IDBKeyRange.bound([problem, "entry"], [problem, "entry", []]);
  return store("readonly", (records) => promisifyRequest<Entry[]>(records.getAll(everyId)));
}

// A name is apart from its entry, so that one tab can rename the board that another is editing.
export const readName = async (problem: ProblemId, id: string): Promise<string> =>
  (await get<string>([problem, "name", id], store)) ?? "";

export const writeName = async (problem: ProblemId, id: string, name: string): Promise<void> =>
  set([problem, "name", id], name, store);
