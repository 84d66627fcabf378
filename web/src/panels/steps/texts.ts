import type { Cell } from "../../engine/generated";
import { bilingual } from "../../i18n";
import { count, n } from "../../i18n/format";

/** A cell both ways: as the page counts, and as a program does. */
export const at = ({ row, col }: Cell): string => `(${row + 1},${col + 1}) = [${row}][${col}]`;

export const en = {
  counting: "Running through the search once, to lay out the slider…",
  slider: "Step of the search",
  position: (step: number, last: number) => `Step ${n(step)} of ${n(last)}`,
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  earlier: "Previous improvement",
  later: "Next improvement",
  end: "Skip to the end",
  speed: "Speed",
  perSecond: (steps: number) => `${count(steps, "step")}/s`,
  tiny: "Try a tiny board",
  best: "Best so far",
  code: "Pseudocode",
  remarks: { set: "set", recurse: "recurse", restore: "restore" },
  stack: "Call stack",
};

const ko: typeof en = {
  counting: "슬라이더를 만들려고 탐색을 한 번 돌려 보는 중…",
  slider: "탐색 단계",
  position: (step, last) => `${n(last)}단계 중 ${n(step)}단계`,
  play: "재생",
  pause: "일시 정지",
  back: "한 단계 뒤로",
  forward: "한 단계 앞으로",
  earlier: "이전 최댓값 갱신",
  later: "다음 최댓값 갱신",
  end: "끝으로",
  speed: "속도",
  perSecond: (steps) => `초당 ${n(steps)}단계`,
  tiny: "아주 작은 보드 열기",
  best: "현재 최댓값",
  code: "의사 코드",
  remarks: { set: "선택", recurse: "재귀", restore: "원상복구" },
  stack: "호출 스택",
};

export const stepsTexts = bilingual(en, ko);
