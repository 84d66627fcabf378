import { app } from "./app";
import { board } from "./board";
import { faults } from "./faults";
import { lab } from "./lab";
import { solve } from "./solve";
import { tetromino } from "./tetromino";
import { transfer } from "./transfer";

export const en = { app, board, faults, lab, solve, tetromino, transfer };
