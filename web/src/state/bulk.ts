import type { Grid } from "../engine/generated";

/** Saving so large a board, or keeping it in the address, holds the page up. Its answer goes first. */
export const isBulky = ({ values }: Grid): boolean => values.length > 10_000;

/** Time enough for that answer. No hand is quicker than this. */
export const answerMs = 60;
