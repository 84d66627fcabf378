import { computed } from "@preact/signals";
import type { Mark, Scene } from "../../board/scene";
import type { Cell } from "../../engine/generated";
import { indexSet, valueRange } from "../../state/grid";
import { workspace } from "./workspace";

const number: Mark = { id: "number", tone: "heat" };

export const marks = {
  heat: { ...number, name: (t) => t.tetromino.marks.heat },
  best: { id: "best", name: (t) => t.tetromino.marks.best, tone: "accent", joined: true },
} satisfies Record<string, Mark>;

const range = computed(() => valueRange(workspace.puzzle.value.grid));

/** The tinted numbers, with marked cells on top. Where layers overlap, the first wins. */
export function numbersWith(...layers: [Mark, readonly Cell[]][]): Pick<Scene, "grid" | "face" | "digits"> {
  const { grid } = workspace.puzzle.value;
  const { low, high } = range.value;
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
