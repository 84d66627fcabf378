// Where the one board view is looking.
import { batch, signal } from "@preact/signals";
import type { Cell } from "../engine/generated";
import { type Layout, layoutOf, type Size, type Window, windowAt, type Zoom } from "./layout";
import type { Scene } from "./scene";

export const room = signal<Size>({ width: 640, height: 640 });
export const zoom = signal<Zoom>("auto");
export const scroll = signal({ x: 0, y: 0 });
/** A cell to bring into view. The view clears it once it has. */
export const destination = signal<{ cell: Cell; centred: boolean } | undefined>(undefined);

export function layoutFor({ grid, digits }: Scene): Layout {
  return layoutOf(grid.rows, grid.cols, digits, room.value, zoom.value);
}

export function windowFor(layout: Layout, margin = 0): Window {
  const { x, y } = layout.scrolls ? scroll.value : { x: 0, y: 0 };
  return windowAt(layout, x, y, margin);
}

/** Scrolls no further than it takes to see the cell. */
export function reveal(cell: Cell): void {
  destination.value = { cell, centred: false };
}

export function centreOn(cell: Cell): void {
  destination.value = { cell, centred: true };
}

export function zoomInOn(cell: Cell): void {
  batch(() => {
    zoom.value = "read";
    centreOn(cell);
  });
}
