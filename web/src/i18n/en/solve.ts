import type { Quantity } from "../../engine/generated";
import { n } from "../format";

const limits: Record<Quantity, (min: number, max: number) => string> = {
  side: (min, max) => `sides of ${min} to ${max}`,
  value: (min, max) => `numbers from ${min} to ${n(max)}`,
  viruses: (min, max) => `${min} to ${max} viruses`,
  emptyCells: (min) => `at least ${min} empty cells`,
  newWalls: (min) => `exactly ${min} new walls`,
};

export const solve = {
  showAnswer: "Show answer",
  hidden: "The answer is hidden.",
  downloading: (percent: number) => `Downloading the solver: ${percent}%`,
  solving: "Solving…",
  failed: "The solver is not available.",
  proved: "Best possible",
  unproved: "Not yet proved",
  spoken: (value: number, caption: string, status: string) => `Answer ${value}, ${caption}. ${status}.`,
  searching: (seconds: string) => `Searching for ${seconds} s. The board shows the best so far.`,
  stopped: (seconds: string) => `Stopped after ${seconds} s. There may be a better answer.`,
  paused: (seconds: string) => `Paused after ${seconds} s to spare your battery. There may be a better answer.`,
  charting: "The answer is proved. Still working on the chart.",
  chartStopped: "The answer is proved. The chart is unfinished.",
  stop: "Stop",
  goOn: "Keep searching",
  beyondClassic: (limits: string[]) =>
    `This board is outside the classic task, which would need ${new Intl.ListFormat("en").format(limits)}.`,
  limits,
};
