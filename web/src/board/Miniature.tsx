import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Size } from "./layout";
import { palette } from "./palette";
import type { Scene } from "./scene";
import "./Miniature.css";

/** The whole board as a picture, at most one pixel to a cell, with a ring around each highlight. */
export function Miniature({ scene, size }: { scene: Scene; size: Size }): JSX.Element {
  const { rows, cols } = scene.grid;
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.min(cols, Math.ceil(size.width));
  const height = Math.min(rows, Math.ceil(size.height));
  const colours = palette.value;

  const paint = (): void => {
    const image = new ImageData(width, height);
    image.data.fill(255);
    for (let y = 0; y < height; y++) {
      const rowStart = Math.floor((y * rows) / height) * cols;
      for (let x = 0; x < width; x++) {
        const [red, green, blue] = colours.fill(scene.face(rowStart + Math.floor((x * cols) / width)), true);
        const at = 4 * (y * width + x);
        image.data[at] = red;
        image.data[at + 1] = green;
        image.data[at + 2] = blue;
      }
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  };
  // The cells and the answer come first.
  useEffect(() => {
    const timer = setTimeout(paint, 30);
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
