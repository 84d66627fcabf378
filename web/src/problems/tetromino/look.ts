import { corners, ring } from "../../board/glyphs";
import type { Look, Mark } from "../../board/scene";
import type { Cell, Grid } from "../../engine/generated";
import { indexSet, valueRange } from "../../state/grid";
import { tetrominoTexts } from "./texts";

const number: Mark = { id: "number", tone: "heat" };

export const marks = {
  heat: { ...number, name: () => tetrominoTexts().marks.heat },
  best: { id: "best", name: () => tetrominoTexts().marks.best, tone: "accent", joined: true },
  own: { id: "own", name: () => tetrominoTexts().marks.own, tone: "accent", joined: true },
  picked: { id: "own", name: () => tetrominoTexts().marks.own, tone: "accent" },
  ghost: { id: "ghost", tone: "note", glyph: corners },
  hint: { id: "hint", name: () => tetrominoTexts().marks.hint, tone: "note", glyph: ring },
  path: { id: "path", name: () => tetrominoTexts().marks.path, tone: "accent", joined: true },
  left: { id: "left", name: () => tetrominoTexts().marks.left, tone: "note", glyph: corners },
  found: { id: "found", name: () => tetrominoTexts().marks.found, tone: "accent", joined: true },
} satisfies Record<string, Mark>;

/** The range takes a pass over up to a million cells, so it is worked out once for each board. */
const ranges = new WeakMap<Grid, ReturnType<typeof valueRange>>();

/** The tinted numbers, with marked cells on top. Where layers overlap, the first wins. */
export function numbersOf(grid: Grid, ...layers: [Mark, readonly Cell[]][]): Look {
  const range = ranges.get(grid) ?? valueRange(grid);
  ranges.set(grid, range);
  const { low, high } = range;
  const marked = layers.map(([mark, cells]) => ({ mark, indexes: indexSet(grid, cells) }));
  return {
    grid,
    digits: String(high).length,
    face(index) {
      const value = grid.values[index] ?? 0;
      const mark = marked.find(({ indexes }) => indexes.has(index))?.mark ?? number;
      return { mark, text: String(value), heat: (value - low) / (high - low || 1) };
    },
  };
}
