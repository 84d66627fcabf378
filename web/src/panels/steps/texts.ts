import type { Cell } from "../../engine/generated";
import { bilingual } from "../../i18n";
import { n } from "../../i18n/format";

/** A cell both ways: as the page counts, and as a program does. */
export const at = ({ row, col }: Cell): string => `(${row + 1},${col + 1}) = [${row}][${col}]`;

export const en = {
  counting: "Running through the search once, to lay out the slider…",
  slider: "Step of the search",
  position: (step: number, last: number) => `Step ${n(step)} of ${n(last)}`,
  play: "Play",
  pause: "Pause",
  back: "Back",
  forward: "Forward",
  later: "Next best",
  end: "To the end",
  step: "Step",
  speed: "Speed",
  speeds: { slow: "Slow", medium: "Medium", fast: "Fast" },
  tiny: "Try a tiny board",
  goBack: "Back to the previous board",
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
  back: "뒤로",
  forward: "앞으로",
  later: "다음 갱신",
  end: "끝으로",
  step: "단계",
  speed: "속도",
  speeds: { slow: "느리게", medium: "보통", fast: "빠르게" },
  tiny: "아주 작은 보드 열기",
  goBack: "이전 보드로 돌아가기",
  best: "현재 최댓값",
  code: "의사 코드",
  remarks: { set: "선택", recurse: "재귀", restore: "원상복구" },
  stack: "호출 스택",
};

export const stepsTexts = bilingual(en, ko);
