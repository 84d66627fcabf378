import type { ProblemId } from "../engine/generated";
import { lab } from "./lab";
import type { Problem } from "./problem";
import { tetromino } from "./tetromino";

export const problems: Record<ProblemId, Problem> = { lab, tetromino };
