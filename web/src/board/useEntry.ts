import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Cell, Grid } from "../engine/generated";
import { valueAt } from "../state/grid";
import type { Field } from "./scene";

/** A cell's open text field. */
export interface Entry {
  /** The board that it was opened on. It closes with that board, so that no number lands on another. */
  readonly grid: Grid;
  readonly cell: Cell;
  readonly text: string;
  /** Whether typing replaces the text, or goes on after it. */
  readonly selected: boolean;
}

export interface Typing {
  readonly input: RefObject<HTMLInputElement | null>;
  readonly entry: () => Entry | undefined;
  /** Keeps the number of the cell that was open, and opens this one. */
  readonly open: (cell: Cell, typed?: string) => void;
  /** Closes the field and writes its number, unless that is refused. */
  readonly keep: () => boolean;
  /** Closes the field, even on a refused number. */
  readonly leave: () => void;
  readonly drop: () => void;
}

/** The number that is being typed into a cell. */
export function useEntry(field: Field | undefined): Typing {
  const input = useRef<HTMLInputElement>(null);
  const opened = useSignal<Entry | undefined>(undefined);

  const entry = (): Entry | undefined =>
    opened.value && opened.value.grid === field?.grid() ? opened.value : undefined;
  const drop = (): void => {
    opened.value = undefined;
  };
  const keep = (): boolean => {
    const now = entry();
    const text = input.current?.value.trim();
    const changed = now && text && !(now.selected && text === now.text);
    if (changed && !field?.accept(now.cell, text)) return false;
    drop();
    return true;
  };
  const leave = (): void => {
    if (!keep()) drop();
  };
  const open = (cell: Cell, typed?: string): void => {
    leave();
    const grid = field?.grid();
    opened.value = grid && { grid, cell, text: typed ?? String(valueAt(grid, cell)), selected: !typed };
  };
  return { input, entry, open, keep, leave, drop };
}
