import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { layoutFor, room, scroller, zoom } from "../board/camera";
import type { Scene } from "../board/scene";

/** Below this the board's geometry makes no sense, as in a frame that is hidden. */
const leastHeight = 40;

/** The board, in all the room that its caption and legend leave. It starts whole, so the wheel scrolls the host. */
export function FittedBoard({ scene }: { scene: ReadonlySignal<Scene> }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, cells] = [stage.current, scroller.current];
    const board = cells?.parentElement;
    if (!outer || !cells || !board) return;
    const fit = (): void => {
      const height = Math.max(leastHeight, outer.clientHeight - (board.offsetHeight - cells.offsetHeight) - 1);
      outer.style.setProperty("--board-height", `${height}px`);
      const width = board.clientWidth;
      if (width !== room.peek().width || height !== room.peek().height) room.value = { width, height };
    };
    zoom.value = "fit";
    fit();
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const part of [outer, board]) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  const { legible, scrolls } = layoutFor(scene.value);
  return (
    <div ref={stage} class="embedded-stage" data-readable={legible && !scrolls}>
      <Board scene={scene} />
    </div>
  );
}
