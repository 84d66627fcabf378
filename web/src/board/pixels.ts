import type { Palette } from "./palette";
import type { Look } from "./scene";

/** Fills the canvas with the whole board, each pixel in the colour of one cell. */
export function paintPixels(canvas: HTMLCanvasElement, look: Look, colours: Palette): void {
  const { width, height } = canvas;
  const { rows, cols } = look.grid;
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor((y * rows) / height) * cols;
    for (let x = 0; x < width; x++) {
      const [red, green, blue] = colours.fill(look.face(rowStart + Math.floor((x * cols) / width)), true);
      const at = 4 * (y * width + x);
      image.data[at] = red;
      image.data[at + 1] = green;
      image.data[at + 2] = blue;
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
