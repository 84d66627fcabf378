import type { CheckCoverage, CheckFinding } from "../../../engine/generated";

export type Reach = "tried" | "partly" | "never";

export const reachOf = ({ missed, places }: CheckCoverage): Reach =>
  missed.length === 0 ? "tried" : missed.length < places ? "partly" : "never";

export const countOf = ({ pieces }: CheckFinding, reach: Reach): number =>
  pieces.filter((piece) => reachOf(piece) === reach).length;
