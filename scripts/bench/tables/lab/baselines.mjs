import { loadHighs } from "./highs.mjs";

export const solveWithHighs = await loadHighs();
