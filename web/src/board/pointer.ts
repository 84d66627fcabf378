import type { Cell } from "../engine/generated";
import { sameCell } from "../state/grid";
import { lineBetween } from "./layout";

export interface PointerTarget {
  /** The cell under a point of the screen, which may lie off the board. */
  cellAt(event: MouseEvent): Cell;
  /** The start of a stroke. */
  press(cell: Cell): void;
  drag(cells: Cell[]): void;
  hover(cell: Cell | undefined): void;
  /** A whole click or tap, after its press. */
  click(cell: Cell): void;
}

const longPressMs = 350;
/** A finger that moves further than this is scrolling. */
const slopPixels = 10;

/**
 * Reads strokes from an element until `abort`. A mouse paints from the moment it is down. A finger edits by a
 * tap and paints only after a long press, so that a swipe scrolls and never spoils the puzzle.
 */
export function readPointer(element: HTMLElement, target: () => PointerTarget, abort: AbortSignal): void {
  let down: PointerEvent | undefined;
  /** The cell that the stroke has reached, once there is a stroke. */
  let reached: Cell | undefined;
  /** What the coming click event still has to do. A screen reader sends one with no pointer before it. */
  let owed: "press" | "click" | "nothing" = "press";
  let timer: ReturnType<typeof setTimeout> | undefined;

  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, listener, { signal: abort, passive: false });

  const startStroke = (event: PointerEvent): void => {
    reached = target().cellAt(event);
    owed = "click";
    element.setPointerCapture(event.pointerId);
    target().press(reached);
  };
  const end = (): void => {
    clearTimeout(timer);
    down = reached = undefined;
  };

  on("pointerdown", (event) => {
    end(); // a second finger means a pinch
    if (!event.isPrimary || event.button !== 0) return;
    // On a phone, the board is nearly all that there is to tap outside a popover.
    owed = event.pointerType !== "mouse" && document.querySelector(":popover-open") ? "nothing" : "press";
    if (owed === "nothing") return;
    down = event;
    if (event.pointerType === "mouse") startStroke(event);
    else timer = setTimeout(() => startStroke(event), longPressMs);
  });
  on("pointermove", (event) => {
    const cell = target().cellAt(event);
    if (event.pointerType === "mouse") target().hover(cell);
    if (event.pointerId !== down?.pointerId) return;
    if (!reached) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > slopPixels) clearTimeout(timer);
    } else if (!sameCell(cell, reached)) {
      target().drag(lineBetween(reached, cell));
      reached = cell;
      owed = "nothing";
    }
  });
  on("pointerleave", () => target().hover(undefined));
  on("pointerup", end);
  on("pointercancel", end);
  on("click", (event) => {
    const cell = target().cellAt(event);
    if (owed === "press") target().press(cell);
    if (owed !== "nothing") target().click(cell);
    owed = "press";
  });
  const holdStill = (event: Event): void => {
    if (reached && event.cancelable) event.preventDefault();
  };
  on("touchmove", holdStill);
  on("contextmenu", (event) => down && down.pointerType !== "mouse" && event.preventDefault());
}
