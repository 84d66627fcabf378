import type { app as en } from "../en/app";
import { n } from "../format";

export const app: typeof en = {
  problem: "문제",
  panel: "모드",
  panels: { solve: "풀이", play: "도전", steps: "탐색 과정", check: "코드 채점" },
  tool: "도구",
  undo: "실행 취소",
  redo: "다시 실행",
  close: "닫기",
  dismiss: "알림 닫기",
  size: (rows, cols) => `${rows} × ${cols}`,
  resize: "크기 바꾸기",
  resizeTitle: "보드 크기 바꾸기",
  resizeNote: "그려 둔 내용은 왼쪽 위를 기준으로 유지됩니다.",
  rows: "세로(행)",
  cols: "가로(열)",
  examples: "예제",
  random: "무작위",
  clear: "비우기",
  statement: "문제 읽기",
  fewer: (label) => `${label} 줄이기`,
  more: (label) => `${label} 늘리기`,
  notInRange: (text, min, max) =>
    `넣을 수 없는 값입니다(“${text}”). ${n(min)} 이상 ${n(max)} 이하의 정수를 입력하세요.`,
  loading: "불러오는 중…",
  retry: "다시 시도",
  reload: "새로 고침",
  bug: (cause) => `Gridyard의 버그입니다. 보드 링크와 함께 제보해 주세요. (${cause})`,
  privacy: "모든 계산은 브라우저 안에서 이루어지며, 어디에도 전송되지 않습니다.",
  offline: "오프라인용 파일 받기",
  notices: "라이선스",
};
