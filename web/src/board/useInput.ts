import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell, Grid } from "../engine/generated";
import { contains, sameCell, valueAt } from "../state/grid";
import { reveal, zoomInOn } from "./camera";
import { digitOf, moveByKey } from "./keyboard";
import { clamp, type Layout } from "./layout";
import { type PointerTarget, readPointer } from "./pointer";
import type { Scene } from "./scene";

/** A cell's open text field. */
export interface Entry {
  /** The board that it was opened on. It closes with that board, so that no number lands on another. */
  readonly grid: Grid;
  readonly cell: Cell;
  readonly text: string;
  /** Whether typing replaces the text, or goes on after it. */
  readonly selected: boolean;
}

export interface Input {
  /** The cell that holds the grid's one tab stop. */
  readonly cursor: Cell;
  /** Whether a pointer put it there, in which case the browser moves the focus itself. */
  readonly byPointer: boolean;
  readonly entry: Entry | undefined;
  readonly closeEntry: () => void;
  /** Follows a focus that a screen reader or a script has moved. */
  readonly onFocusIn: (event: FocusEvent) => void;
  readonly onFocusOut: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Turns the pointer and the keyboard into a cursor, an open field and the scene's gestures. */
export function useInput(cells: RefObject<HTMLElement | null>, scene: Scene, layout: Layout): Input {
  const { grid, field, onGesture } = scene;
  const wanted = useSignal<Cell>({ row: 0, col: 0 });
  const byPointer = useRef(false);
  /** Whether Shift and the arrows are drawing a stroke. */
  const painting = useRef(false);
  const hovered = useRef<Cell | undefined>(undefined);
  const entry = useSignal<Entry | undefined>(undefined);
  const cursor = { row: clamp(wanted.value.row, 0, grid.rows - 1), col: clamp(wanted.value.col, 0, grid.cols - 1) };

  const openField = (cell: Cell, typed?: string): void => {
    entry.value = { grid, cell, text: typed ?? String(valueAt(grid, cell)), selected: typed === undefined };
  };

  const target = useRef<PointerTarget>(null);
  const pointer: PointerTarget = {
    cellAt({ clientX, clientY }) {
      byPointer.current = true;
      painting.current = false;
      const { top = 0, left = 0 } = cells.current?.getBoundingClientRect() ?? {};
      return { row: Math.floor((clientY - top) / layout.pitch), col: Math.floor((clientX - left) / layout.pitch) };
    },
    press(cell) {
      if (!contains(grid, cell)) return;
      wanted.value = cell;
      if (!layout.miniature) onGesture?.({ kind: "press", cell });
    },
    drag(line) {
      if (!layout.miniature) onGesture?.({ kind: "drag", cells: line.filter((cell) => contains(grid, cell)) });
    },
    hover(cell) {
      const under = cell && contains(grid, cell) ? cell : undefined;
      if (under && hovered.current && sameCell(under, hovered.current)) return;
      hovered.current = under;
      scene.onHover?.(under);
    },
    click(cell) {
      if (!contains(grid, cell)) return;
      if (layout.miniature || (field?.opensOnPress && !layout.legible)) zoomInOn(cell);
      else if (field?.opensOnPress) openField(cell);
    },
  };
  target.current = pointer;
  useLayoutEffect(() => {
    const controller = new AbortController();
    if (cells.current) readPointer(cells.current, () => target.current ?? pointer, controller.signal);
    return () => controller.abort();
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    byPointer.current = false;
    if (event.target instanceof HTMLInputElement) return;
    const moved = moveByKey(event, cursor, layout);
    const digit = event.key === "Delete" || event.key === "Backspace" ? "0" : digitOf(event);
    const paints = event.shiftKey && event.key.startsWith("Arrow");
    if (moved && paints && !painting.current) pointer.press(cursor);
    painting.current = paints;
    if (moved) {
      wanted.value = moved;
      if (paints) pointer.drag([cursor, moved]);
    } else if (event.code === "Space" || event.key === " " || event.key === "Enter") {
      pointer.press(cursor);
      pointer.click(cursor);
    } else if (digit === undefined) return;
    else if (field) openField(cursor, digit);
    else onGesture?.({ kind: "type", cell: cursor, value: Number(digit) });
    event.preventDefault();
    if (layout.miniature || (entry.value?.grid === grid && !layout.legible)) zoomInOn(moved ?? cursor);
    else reveal(moved ?? cursor);
  };

  const onFocusIn = ({ target }: FocusEvent): void => {
    const [row, col] = (target as HTMLElement).dataset.cell?.split(",").map((place) => Number(place) - 1) ?? [];
    if (row === undefined || col === undefined) return;
    if (!sameCell({ row, col }, wanted.value)) wanted.value = { row, col };
    if (!byPointer.current) pointer.hover({ row, col });
  };
  const onFocusOut = (): void => {
    if (!byPointer.current) pointer.hover(undefined);
  };
  const closeEntry = (): void => {
    entry.value = undefined;
  };
  return {
    cursor,
    byPointer: byPointer.current,
    entry: field && entry.value?.grid === grid ? entry.value : undefined,
    closeEntry,
    onFocusIn,
    onFocusOut,
    onKeyDown,
  };
}
