// Signs that mean the same in every problem.
import type { Glyph } from "./scene";

/** Four corners: a place where something was, or could be. */
export const corners: Glyph = { path: "M3 7V3h4M17 3h4v4M21 17v4h-4M7 21H3v-4", width: 1.1 };

/** A ring: look here. */
export const ring: Glyph = { path: "M12 3a9 9 0 1 0 .01 0", width: 1.3 };
