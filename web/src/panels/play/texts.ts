import type { Level } from "../../engine/generated";
import { bilingual } from "../../i18n";
import { count } from "../../i18n/format";
import type { Result } from "../../state/link";

const places = (cells: string[]): string => cells.map((place) => `(${place})`).join(" ");

const newPuzzle: Record<Level, string> = {
  easy: "New easy puzzle",
  medium: "New medium puzzle",
  hard: "New hard puzzle",
};

export const en = {
  yours: "You",
  won: "You did it! No placement is better.",
  matched: "That is as good as the solver has found, though it has not proved it the best.",
  short: (gap: number) => `${gap} short of the target. Try another way.`,
  gaveUp: "Here is a best placement.",
  gaveUpUnproved: "Here is the best placement found so far.",
  hintUnproved: "Best so far, that is.",
  thinking: "Looking for a hint…",
  hinted: (place: string, stray: string[]) =>
    stray.length === 0
      ? `A best placement uses (${place}). Pick it before the next hint.`
      : `A best placement uses (${place}), but not your ${places(stray)}.`,
  hint: "Hint",
  more: "More",
  again: "Start over",
  giveUp: "Give up and show the answer",
  newPuzzle,
  daily: "Today's puzzle",
  day: (number: number, weekday: string) => (number > 0 ? `Puzzle ${number}, ${weekday}` : `${weekday}'s puzzle`),
  streak: (days: number) => `${days}-day streak`,
  effort: ({ tries, hints }: Result) =>
    `${count(tries, "try", "tries")} with ${hints ? count(hints, "hint") : "no hints"}`,
  solved: "Solved",
  solvedIn: (effort: string) => `Solved in ${effort}`,
  sawAnswer: "You have seen the answer",
  toBeat: (effort: string) => `To beat: ${effort}`,
  boast: (puzzle: string, effort: string) => `Gridyard ${puzzle}: solved in ${effort}. Your turn!`,
  shareResult: "Share result",
  copied: "Your result is copied.",
  copyYourself: "Select the text and copy it.",
  next: "Next",
};

const ko: typeof en = {
  yours: "내 점수",
  won: "성공! 이보다 좋은 배치는 없습니다.",
  matched: "지금까지 찾은 최선에 도달했습니다. 최적해인지는 아직 증명 전입니다.",
  short: (gap) => `목표보다 ${gap}만큼 모자랍니다. 다르게 놓아 보세요.`,
  gaveUp: "최적의 배치입니다.",
  gaveUpUnproved: "지금까지 찾은 최선의 배치입니다.",
  hintUnproved: "지금까지 찾은 최선 기준입니다.",
  thinking: "힌트를 찾는 중…",
  hinted: (place, stray) =>
    stray.length === 0
      ? `(${place}) 칸을 쓰는 최적의 배치가 있습니다. 그 칸을 눌러야 다음 힌트가 나옵니다.`
      : `${places(stray)} 칸은 빼고 (${place}) 칸을 써 보세요.`,
  hint: "힌트",
  more: "더 보기",
  again: "처음부터 다시",
  giveUp: "포기하고 정답 보기",
  newPuzzle: { easy: "새 퍼즐: 쉬움", medium: "새 퍼즐: 보통", hard: "새 퍼즐: 어려움" },
  daily: "오늘의 퍼즐",
  day: (number, weekday) => (number > 0 ? `${number}번 퍼즐(${weekday})` : `${weekday} 퍼즐`),
  streak: (days) => `${days}일 연속`,
  effort: ({ tries, hints }) => `시도 ${tries}번, ${hints ? `힌트 ${hints}번` : "힌트 없음"}`,
  solved: "성공",
  solvedIn: (effort) => `성공: ${effort}`,
  sawAnswer: "정답을 본 퍼즐입니다",
  toBeat: (effort) => `상대 기록: ${effort}`,
  boast: (puzzle, effort) => `Gridyard ${puzzle} 성공! ${effort}. 도전해 보세요!`,
  shareResult: "결과 공유",
  copied: "결과를 복사했습니다.",
  copyYourself: "내용을 선택해 복사하세요.",
  next: "다음 퍼즐",
};

export const playTexts = bilingual(en, ko);
