import type { Level } from "../../engine/generated";
import { bilingual } from "../../i18n";

const places = (cells: string[]): string => cells.map((place) => `(${place})`).join(" ");

const levels: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const en = {
  yours: "You",
  target: "Target",
  targetSoFar: "Target so far",
  won: "You did it! No placement is better.",
  matched: "That is as good as the solver has found, though it has not proved it the best.",
  short: (gap: number) => `${gap} short of the target. Try another way.`,
  gaveUp: "Here is a best placement. Reset, or take a new puzzle.",
  gaveUpUnproved: "Here is the best placement found so far.",
  hintUnproved: "Best so far, that is.",
  thinking: "Looking for a hint…",
  hinted: (place: string, stray: string[]) =>
    stray.length === 0
      ? `A best placement uses (${place}).`
      : `A best placement uses (${place}), but not your ${places(stray)}.`,
  hint: "Hint",
  again: "Reset",
  giveUp: "Show the answer",
  newPuzzle: "New puzzle",
  levels,
  challenge: "Challenge a friend",
};

const ko: typeof en = {
  yours: "내 점수",
  target: "목표",
  targetSoFar: "잠정 목표",
  won: "성공! 이보다 좋은 배치는 없습니다.",
  matched: "지금까지 찾은 최선에 도달했습니다. 최적해인지는 아직 증명 전입니다.",
  short: (gap) => `목표보다 ${gap}만큼 모자랍니다. 다르게 놓아 보세요.`,
  gaveUp: "최적의 배치입니다. 다시 하거나 새 퍼즐을 받아 보세요.",
  gaveUpUnproved: "지금까지 찾은 최선의 배치입니다.",
  hintUnproved: "지금까지 찾은 최선 기준입니다.",
  thinking: "힌트를 찾는 중…",
  hinted: (place, stray) =>
    stray.length === 0
      ? `(${place}) 칸을 쓰는 최적의 배치가 있습니다.`
      : `${places(stray)} 칸은 빼고 (${place}) 칸을 써 보세요.`,
  hint: "힌트",
  again: "다시 하기",
  giveUp: "포기하고 정답 보기",
  newPuzzle: "새 퍼즐",
  levels: { easy: "쉬움", medium: "보통", hard: "어려움" },
  challenge: "도전장 보내기",
};

export const playTexts = bilingual(en, ko);
