import { n } from "./format";

export const app = {
  title: (problem: string) => `${problem} · Gridyard`,
  problem: "Problem",
  panel: "What to do with the board",
  panels: { solve: "Solve" },
  tool: "Tool",
  undo: "Undo",
  redo: "Redo",
  close: "Close",
  dismiss: "Dismiss",
  size: (rows: number, cols: number) => `${rows} × ${cols}`,
  resize: "Resize",
  resizeTitle: "Resize the board",
  resizeNote: "What is drawn stays, from the top left corner.",
  rows: "Rows",
  cols: "Columns",
  examples: "Examples",
  previousBoard: "My previous board",
  random: "Random",
  clear: "Clear",
  rules: "Rules",
  fewer: (label: string) => `${label}: one less`,
  more: (label: string) => `${label}: one more`,
  notInRange: (text: string, min: number, max: number) =>
    `“${text}” does not fit here. Enter a whole number from ${n(min)} to ${n(max)}.`,
  cannotSave:
    "This browser's storage is blocked or full, so your work is not being saved. Use Share or Export to keep it.",
  savedDamaged: "A saved board is damaged and could not be opened.",
  savedByNewer: "A saved board comes from a newer Gridyard. Reload the page to get that version before you edit.",
  privacy: "Everything runs in your browser. Nothing is sent anywhere.",
  notices: "Licences",
};
