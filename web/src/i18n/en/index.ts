import { app } from "./app";
import { board } from "./board";
import { faults } from "./faults";
import { keys } from "./keys";
import { saved } from "./saved";
import { solve } from "./solve";
import { transfer } from "./transfer";

export const en = { app, board, faults, keys, saved, solve, transfer };
