import { signal } from "@preact/signals";

const narrow = matchMedia("(width < 860px)");

/** Whether the panel stands around the board rather than beside it. The style sheets use the same width. */
export const oneColumn = signal(narrow.matches);

narrow.onchange = (): void => {
  oneColumn.value = narrow.matches;
};
