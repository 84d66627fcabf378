import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { destination, room, scroll, zoom } from "./camera";
import { clamp, type Layout } from "./layout";

type Element = RefObject<HTMLElement | null>;

/** Keeps the camera and the scrolling element in step. */
export function useCamera(frame: Element, scroller: Element, layout: Layout): void {
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!frame.current || !scroller.current) return;
      const width = frame.current.clientWidth;
      const height = Number.parseFloat(getComputedStyle(scroller.current).maxHeight);
      if (width !== room.peek().width || height !== room.peek().height) room.value = { width, height };
    };
    measure();
    // The frame's width also changes with the panel; the room's height, only with the window.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (frame.current) observer.observe(frame.current);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);

  useLayoutEffect(() => {
    zoom.value = "auto";
    scroller.current?.scrollTo(0, 0);
  }, [layout.rows, layout.cols]);

  const target = destination.value;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    if (target) {
      const { pitch, ruler } = layout;
      const along = (index: number, now: number, view: number): number =>
        target.centred ? (index + 0.5) * pitch - view / 2 : clamp(now, (index + 1) * pitch - view, index * pitch);
      element.scrollTo(
        along(target.cell.col, element.scrollLeft, element.clientWidth - ruler.width),
        along(target.cell.row, element.scrollTop, element.clientHeight - ruler.height),
      );
      destination.value = undefined;
    }
    followScroll(element);
  }, [target, layout.rows, layout.cols, layout.pitch]);
}

export function followScroll({ scrollLeft: x, scrollTop: y }: HTMLElement): void {
  if (x !== scroll.peek().x || y !== scroll.peek().y) scroll.value = { x, y };
}
