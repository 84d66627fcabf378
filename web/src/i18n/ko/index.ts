import type { en } from "../en";
import { app } from "./app";
import { board } from "./board";
import { check } from "./check";
import { faults } from "./faults";
import { keys } from "./keys";
import { lab } from "./lab";
import { picture } from "./picture";
import { play } from "./play";
import { reading } from "./reading";
import { saved } from "./saved";
import { solve } from "./solve";
import { steps } from "./steps";
import { tetromino } from "./tetromino";
import { transfer } from "./transfer";

export const ko: typeof en = {
  app,
  board,
  check,
  faults,
  keys,
  lab,
  picture,
  play,
  reading,
  saved,
  solve,
  steps,
  tetromino,
  transfer,
};
