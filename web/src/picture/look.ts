// What a picture shows of a scene.
import type { Face, Look, Scene } from "../board/scene";
import type { Grid } from "../engine/generated";

export interface Pictured {
  readonly look: Look;
  readonly legend: readonly Face[];
}

/** Beyond this, a PNG that every browser can make is too coarse to read. */
export const fitsOnePicture = ({ rows, cols }: Grid): boolean =>
  rows * cols <= 100 * 100 && Math.max(rows, cols) <= 200;

export const asOnScreen = (scene: Scene): Pictured => ({ look: scene, legend: scene.legend.map((mark) => ({ mark })) });

/** Each cell as the digit that the board's text has for it. What was put on an empty cell keeps its sign. */
export function inDigits({ grid, face, legend }: Scene): Pictured {
  const faces = Array.from(grid.values, (value, index): Face => {
    const shown = face(index);
    const { glyph, pattern, ...bare } = shown.mark;
    return glyph && value === 0 ? shown : { ...shown, mark: bare, text: String(value) };
  });
  return {
    look: { grid, digits: 1, face: (index) => faces[index] ?? face(index) },
    legend: legend.map((mark) => ({
      ...(faces.find((drawn) => drawn.mark.name === mark.name) ?? { mark }),
      note: undefined,
    })),
  };
}
