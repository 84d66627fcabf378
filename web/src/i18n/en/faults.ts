import type { FaultCode, FaultDetail } from "../../engine/fault";
import { n } from "./format";
import { reading } from "./reading";

const bug = (f: FaultDetail): string =>
  `Gridyard has a bug. Please report it with a link to your board. (${f.message})`;

export const faults: Record<FaultCode, (fault: FaultDetail) => string> = {
  ...reading.faults,
  fileUnreadable: () => "The file could not be read. Check that it is a text file and choose it again.",
  fileIsWorkbook: (f) =>
    `“${f.text}” is a workbook, which Gridyard cannot open. Copy its cells and paste them under Import, or save it as CSV.`,
  fileIsBinary: (f) => `“${f.text}” is not a text file. Copy the board's numbers as text and paste them under Import.`,
  linkAmongFiles: () => "This file holds a link rather than a board. Open it by itself.",

  badSize: (f) =>
    `${f.line ? `Line ${f.line}: ` : ""}A side of ${n(f.got)} cells is outside this problem's limit of 1 to ${n(f.want)}.`,
  noPlacement: () => "There is no room for a placement on this board.",
  tooLongToWatch: () => "This search is too long to replay.",
  notATetromino: () => "These four cells are not joined edge to edge.",

  linkDamaged: () => "This link is cut short or damaged, so your board stays. Copy the whole link and try again.",
  linkNewer: () => "This link comes from a newer Gridyard, so your board stays. Reload the page, or use a newer copy.",
  linkTooLarge: (f) =>
    `This link holds a board with a side of ${n(f.got)}, and the limit is ${n(f.want)}. Your board stays.`,

  runnerMissing: (f) => `The language could not be started. Check your connection and try again. (${f.message})`,
  reportEmpty: () => "There are no result lines here. Paste what the runner printed, not your program.",
  reportOfOther: (f) => `These results are for “${f.text}”. Switch to that problem and paste them there.`,
  reportPartial: (f) =>
    `These ${n(f.got)} boards are right, but the pack has ${n(f.want)}. Paste all that the runner printed.`,
  reportRepeats: (f) => `Line ${f.line}: board ${f.got} comes a second time. Paste the results of one run only.`,
  reportUnknownBoard: (f) => `Line ${f.line}: there is no board ${f.got}; the pack has ${f.want}. Download it again.`,

  engineMissing: (f) =>
    `The solver could not be loaded. Check your connection and that WebAssembly is allowed, then reload. (${f.message})`,
  engineCrashed: (f) => `The solver stopped unexpectedly. It restarts with your next change. (${f.message})`,
  // The page refuses these before Go sees them.
  badArgument: bug,
  badCell: bug,
  badLength: bug,
  badStep: bug,
  badValue: bug,
  badWallCount: bug,
  internal: bug,
};
