import { count } from "../format";

export const board = {
  label: (rows: number, cols: number) => `Board of ${count(rows, "row")} and ${count(cols, "column")}`,
  cell: (row: number, col: number, content: string) => `Row ${row}, column ${col}: ${content}`,
  field: (row: number, col: number) => `Number for row ${row}, column ${col}`,
  legend: "Legend",
  zoom: { fit: "Zoom to fit", read: "Zoom to read" },
  jump: "Jump to the answer",
  jumpToMarks: "Jump to the marks",
  inView: (top: number, bottom: number, left: number, right: number) =>
    `Overview. Rows ${top} to ${bottom} and columns ${left} to ${right} are in view.`,
};
