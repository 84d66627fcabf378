import { type play as en, places } from "../en/play";

export const play: typeof en = {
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
  lab: {
    goal: (k) => `벽 ${k}개를 직접 세워, 목표만큼 넓은 안전 영역을 지켜 내세요.`,
    left: (walls) => `벽이 ${walls}개 남았습니다. 빈칸을 누르면 세우고, 다시 누르면 허뭅니다.`,
    notEmpty: "벽은 빈칸에만 세울 수 있습니다.",
    noneLeft: "벽을 모두 썼습니다. 세운 벽을 눌러 먼저 하나 허무세요.",
    safeNow: "지금 안전 영역",
  },
  tetromino: {
    goal: "테트로미노 하나를 직접 놓아, 목표만큼 큰 합을 만들어 보세요.",
    left: (cells) => (cells === 4 ? "이어진 네 칸을 누르거나, 모양을 골라 놓으세요." : `${cells}칸을 더 누르세요.`),
    noRoom: "이 방향으로는 들어가지 않습니다. 돌리거나 다른 모양을 고르세요.",
    hand: "놓을 모양",
    cells: "한 칸씩",
    turn: "회전",
    flip: "뒤집기",
  },
};
