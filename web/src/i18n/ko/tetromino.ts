import type { tetromino as en } from "../en/tetromino";

export const tetromino: typeof en = {
  name: "테트로미노",
  goal: "테트로미노 하나를 돌리거나 뒤집어, 덮은 수의 합이 가장 큰 곳에 놓으세요.",
  tools: { type: "입력", paint: "칠하기" },
  paintValue: "칠할 수",
  marks: {
    heat: "클수록 진한 색",
    best: "최적의 테트로미노",
    own: "내가 고른 칸",
    path: "현재 경로",
    left: "방금 나온 칸",
    found: "탐색이 찾은 최선",
  },
  bestOf: (shape) => `${shape} 중 최선`,
  noAnswer: "답이 없습니다. 이 보드에는 테트로미노가 들어가지 않습니다.",
  byShape: "모양별 최댓값",
  shapes: { I: "I (ㅡ ㅣ)", O: "O (ㅁ)", T: "T (ㅗ ㅜ ㅓ ㅏ)", S: "S / Z", L: "L / J (ㄱ ㄴ)" },
  examples: {
    onlyT: "ㅗ 모양만 정답",
    classic: "대표 예제",
    stripes: "점점 커지는 줄무늬",
    chess: "동점투성이 체스판",
    greedy: "그리디의 반례",
    largest: "원래 문제의 최대 크기",
  },
  rules: [
    "테트로미노는 네 칸을 변끼리 이어 붙인 조각입니다. 모양은 다섯 가지이고, 회전과 대칭까지 치면 19가지입니다.",
    "조각 하나를 보드에 놓아, 그 아래 네 수의 합을 가장 크게 만드세요. 그 합이 답입니다.",
    "텍스트로는 첫 줄에 행과 열의 수 “N M”을 쓰고, 이어서 N줄에 수를 M개씩 씁니다.",
    "원래 문제의 제한은 한 변 4~500, 수 1~1,000입니다. 여기서는 한 변 1,000까지, 수는 0~99,999까지 됩니다.",
    "출처는 백준 온라인 저지 14500번입니다.",
  ],
};
