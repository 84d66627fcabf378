import type { Outline, TetrominoStep, TetrominoStepKind } from "../../../engine/generated";
import { bilingual } from "../../../i18n";
import { count, n } from "../../../i18n/format";
import { at } from "../../../panels/steps/texts";

const sumOf = ({ sums }: TetrominoStep): number => sums.at(-1) ?? 0;

const fallsOff = ({ armsOff }: TetrominoStep): string =>
  armsOff === 0
    ? ""
    : ` ${armsOff === 1 ? "An arm falls" : `${armsOff} arms fall`} off the board, so this T is dropped.`;

const fallsOffKo = ({ armsOff }: TetrominoStep): string =>
  armsOff === 0 ? "" : ` 날개 ${armsOff}개가 보드 밖으로 나가므로 이 모양은 버립니다.`;

const says: Record<TetrominoStepKind, (step: TetrominoStep) => string> = {
  start: () => "The textbook method walks every path of four cells, from every cell.",
  visit: (s) =>
    `Set: the path ${s.cells.length === 1 ? "starts at" : "grows to"} ${at(s.cell)}. Its sum is ${sumOf(s)}.`,
  compare: (s) => `Four cells add up to ${sumOf(s)}, which does not beat ${s.best}.`,
  improve: (s) => `Four cells add up to ${sumOf(s)}: the best so far.`,
  back: (s) => `Restore: the search backs out of ${at(s.cell)}, which is free again for other paths.`,
  centre: (s) =>
    `${s.turn === 0 ? "No path draws a T, so four are tried. " : ""}T ${s.turn + 1} of 4 points ${["down", "up", "right", "left"][s.turn]} from the centre ${at(s.cell)}.${fallsOff(s)}`,
  arm: (s) => `An arm is added at ${at(s.cell)}. The sum is ${sumOf(s)}.${fallsOff(s)}`,
  end: (s) => (s.best < 0 ? "The search is over, and found no piece." : `The search is over. It gives ${s.best}.`),
};

export const en = {
  says,
  tried: (done: number, all: number) => `${n(done)} of ${n(all)} summed`,
  variant: "Skip the T",
  whyT: "A walk alone never draws the T. Skip it to see what such a program answers.",
  withoutT: (walked: number, best: number) =>
    walked === best
      ? `Here the walk alone also gives ${best}, so this board would hide the bug.`
      : `The walk alone gives ${walked}, but the answer is ${best}.`,
  openT: "Open a board where only the T wins",
  tooLong: (limit: number) =>
    `This board is too large to replay. The limit is ${count(limit, "cell")}. Use a smaller board.`,
  comparison: (o: Outline) =>
    `The textbook summed ${count(o.trials, "piece")}, meeting most of them more than once. Gridyard's solver scans ${count(o.solverWork, "placement")}, three at a time.`,
};

const ko: typeof en = {
  says: {
    start: () => "정석 풀이는 모든 칸에서 DFS로 네 칸짜리 경로를 전부 만들어 봅니다.",
    visit: (s) =>
      `선택: ${at(s.cell)}${s.cells.length === 1 ? "에서 경로를 시작합니다" : "까지 경로를 늘립니다"}. 합은 ${sumOf(s)}입니다.`,
    compare: (s) => `네 칸의 합은 ${sumOf(s)}입니다. 최댓값 ${s.best}보다 크지 않습니다.`,
    improve: (s) => `네 칸의 합은 ${sumOf(s)}입니다. 최댓값을 갱신합니다.`,
    back: (s) => `원상복구: ${at(s.cell)}에서 되돌아 나옵니다. 이제 다른 경로가 이 칸을 쓸 수 있습니다.`,
    centre: (s) =>
      `${s.turn === 0 ? "ㅜ ㅗ ㅏ ㅓ는 경로로 만들 수 없어 따로 확인합니다. " : ""}${at(s.cell)} 칸을 중심으로 ${"ㅜㅗㅏㅓ"[s.turn]} 모양을 놓아 봅니다.${fallsOffKo(s)}`,
    arm: (s) => `${at(s.cell)}에 날개를 붙입니다. 합은 ${sumOf(s)}입니다.${fallsOffKo(s)}`,
    end: (s) =>
      s.best < 0 ? "탐색이 끝났지만 조각을 하나도 찾지 못했습니다." : `탐색이 끝났습니다. 결과는 ${s.best}입니다.`,
  },
  tried: (done, all) => `${n(all)}개 중 ${n(done)}개`,
  variant: "ㅗ 모양 빼고 탐색",
  whyT: "DFS만으로는 ㅗ ㅜ ㅓ ㅏ가 나오지 않습니다. 빼고 탐색하면 그런 코드가 내는 답을 볼 수 있습니다.",
  withoutT: (walked, best) =>
    walked === best
      ? `이 보드에서는 DFS만 해도 답이 ${best}입니다. 그래서 버그가 드러나지 않습니다.`
      : `DFS만 하면 ${walked}, 정답은 ${best}입니다.`,
  openT: "ㅗ 모양이 반례인 보드 열기",
  tooLong: (limit) => `보드가 너무 커서 재생할 수 없습니다. ${n(limit)}칸까지 됩니다. 더 작은 보드를 쓰세요.`,
  comparison: (o) =>
    `정석 풀이는 같은 조각을 여러 번 만나며 합을 ${n(o.trials)}번 구했습니다. Gridyard는 배치 ${n(o.solverWork)}가지를 세 개씩 한꺼번에 훑습니다.`,
};

export const texts = bilingual(en, ko);
