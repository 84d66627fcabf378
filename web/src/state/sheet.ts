import type { Grid, Puzzle } from "../engine/generated";

/** Which board a puzzle is. It lasts through edits; whatever replaces the whole board starts a new one. */
export interface Sheet {
  /** Where it is saved, or will be once it is edited. */
  readonly id: string;
  /** When the visitor last drew, typed or imported it. Until they do, it is not theirs and is not saved. */
  readonly changedAt?: number | undefined;
  readonly fromLink?: boolean | undefined;
  /** The saved board that it stands in for, because another tab has that one open. */
  readonly copyOf?: string | undefined;
  readonly batch?: Batch | undefined;
}

/** The boards of an import that held several. */
export interface Batch {
  readonly boards: readonly Grid[];
  readonly chosen: number;
}

export interface Work {
  readonly puzzle: Puzzle;
  readonly sheet: Sheet;
}

export const newSheet = (rest: Omit<Sheet, "id"> = {}): Sheet => ({
  ...rest,
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
});

export const isOwn = ({ changedAt }: Sheet): boolean => changedAt !== undefined;

/** All the boards of a sheet, with the chosen one as it has been edited. */
export function boardsOf({ puzzle: { grid }, sheet: { batch } }: Work): readonly Grid[] {
  if (!batch) return [grid];
  return batch.boards[batch.chosen] === grid ? batch.boards : batch.boards.with(batch.chosen, grid);
}
