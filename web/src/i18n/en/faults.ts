import type { FaultCode, FaultDetail } from "../../engine/fault";
import { count, n } from "./format";

const at = ({ line, column }: FaultDetail): string =>
  line === 0 ? "" : column === 0 ? `Line ${line}: ` : `Line ${line}, column ${column}: `;

export const faults: Record<FaultCode, (fault: FaultDetail) => string> = {
  textTooLong: (f) => `This is over ${f.want / 2 ** 20} MB, the most that Gridyard reads. Import a smaller part.`,
  tooManyBoards: (f) => `${at(f)}Gridyard reads at most ${n(f.want)} boards at a time. Import a smaller part.`,
  noBoard: () => "No board was found. A board is a line with its rows and columns, such as “3 4”, and then its rows.",
  badHeader: (f) => `${at(f)}“${f.text}” should be the number of rows and columns, such as “3 4”.`,
  missingRows: (f) =>
    `${at(f)}This size promises ${count(f.want, "row")}, but ${n(f.got)} came. Add the rest or correct the size.`,
  extraRow: (f) => `${at(f)}The board already has its ${count(f.want, "row")}. Remove this row or correct the size.`,
  raggedRow: (f) => `${at(f)}This row has ${count(f.got, "number")}, but it needs ${n(f.want)}.`,
  notANumber: (f) => `${at(f)}“${f.text}” is not a whole number. Correct it and try again.`,
  outOfRange: (f) => `${at(f)}${f.text} is out of range. Cells in this problem hold 0 to ${n(f.want)}.`,
  fileUnreadable: () => "The file could not be read. Check that it is a text file and choose it again.",

  badSize: (f) => `${at(f)}A side of ${n(f.got)} cells is outside this problem's limit of 1 to ${n(f.want)}.`,
  badLength: (f) => `${count(f.got, "number")} cannot fill ${count(f.want, "cell")}.`,
  badValue: (f) => `Row ${f.line}, column ${f.column} holds ${f.got}, but cells hold 0 to ${n(f.want)}.`,
  badCell: (f) => `The cell at row ${f.line}, column ${f.column} cannot be used.`,
  badWallCount: (f) => `${f.got} new walls is outside the limit of 0 to ${f.want}.`,
  noPlacement: () => "There is no room for a placement on this board.",
  notATetromino: () => "These four cells are not joined edge to edge.",

  linkDamaged: () => "This link is cut short or damaged, so your board stays. Copy the whole link and try again.",
  linkNewer: () => "This link comes from a newer Gridyard, so your board stays. Reload the page, or use a newer copy.",
  linkTooLarge: (f) =>
    `This link holds a board with a side of ${n(f.got)}, and the limit is ${n(f.want)}. Your board stays.`,

  engineMissing: (f) =>
    `The solver could not be loaded. Check your connection and that WebAssembly is allowed, then reload. (${f.message})`,
  engineCrashed: (f) => `The solver stopped unexpectedly. It restarts with your next change. (${f.message})`,
  badArgument: (f) => `Gridyard has a bug. Please report it with a link to your board. (${f.message})`,
  internal: (f) => `Gridyard has a bug. Please report it with a link to your board. (${f.message})`,
};
