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

/** The part in view or, where that cannot be read, what zooming in on the answer would show. */
export function readableWindow(scene: Scene): Window {
  const layout = layoutFor(scene);
  if (layout.legible || (scene.digits === 0 && !layout.scrolls)) return windowFor(layout);
  const close = layoutOf(layout.rows, layout.cols, scene.digits, room.value, "read");
  const { row, col } = scene.highlights[0] ?? { row: 0, col: 0 };
  return windowAt(close, col * close.pitch - close.view.width / 2, row * close.pitch - close.view.height / 2, 0);
}

/** In one column, a panel's buttons can lie a screen below the board, which is near the top. */
export function scrollToBoard(): void {
  if (matchMedia("(width < 860px)").matches) scrollTo(0, 0);
}
