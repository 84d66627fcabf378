import type { board as en } from "../en/board";

export const board: typeof en = {
  label: (rows, cols) => `${rows}행 ${cols}열 보드`,
  cell: (row, col, content) => `${row}행 ${col}열: ${content}`,
  field: (row, col) => `${row}행 ${col}열에 넣을 수`,
  legend: "범례",
  zoom: { fit: "전체 보기", read: "크게 보기" },
  jump: "정답으로 이동",
  jumpToMarks: "표시된 칸으로 이동",
  inView: (top, bottom, left, right) => `전체 지도. 지금 ${top}~${bottom}행, ${left}~${right}열이 보입니다.`,
};
