import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Size } from "./layout";
import { palette } from "./palette";
import { paintPixels } from "./pixels";
import type { Scene } from "./scene";
import "./Miniature.css";

/** The whole board as a picture, at most one pixel to a cell, with a ring around each highlight. */
export function Miniature({ scene, size }: { scene: Scene; size: Size }): JSX.Element {
  const { rows, cols } = scene.grid;
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.min(cols, Math.ceil(size.width));
  const height = Math.min(rows, Math.ceil(size.height));
  const colours = palette.value;

  // The cells and the answer come first.
  useEffect(() => {
    const timer = setTimeout(() => canvas.current && paintPixels(canvas.current, scene, colours), 30);
    return () => clearTimeout(timer);
  }, [scene, colours, width, height]);

  const tooSmallToSee = size.width / cols < 3;
  return (
    <span class="miniature" style={{ width: `${size.width}px`, height: `${size.height}px` }} aria-hidden="true">
      <canvas ref={canvas} width={width} height={height} />
      {tooSmallToSee &&
        scene.highlights.map(({ row, col }) => (
          <i style={{ top: `${(100 * (row + 0.5)) / rows}%`, left: `${(100 * (col + 0.5)) / cols}%` }} />
        ))}
    </span>
  );
}
