import { bilingual } from "../../../i18n";

export const en = {
  /** Each goes on from "as if it". */
  mistakes: {
    atMostThree:
      "built at most three walls, not exactly three. A spare wall must stand too, even where it costs a safe cell.",
    besideVirus: "tried walls only beside a virus. The best walls can stand far away.",
    greedyWalls: "picked the walls one at a time. Walls that pay off only together are missed that way.",
    columnNotReset: "did not start again from the first column on later rows, so that some sets of walls are skipped.",
    sameCellTwice: "could use one cell for more than one wall, and so built fewer than three.",
    wallsNotSubtracted: "counted the three new walls as safe cells.",
    spreadsOnOriginal: "spread the virus on the board itself, or on a shallow copy, so that each try spoils the next.",
    wallNotRemoved: "did not take a wall down again when it backtracks.",
  },
  slowCauses: [
    "Trying every order of the three walls, which is six times the work.",
    "A deep copy of the board for each try.",
    "Marking a cell only when it leaves the queue, so that it is queued many times.",
  ],
};

const ko: typeof en = {
  mistakes: {
    atMostThree: "벽을 ‘정확히’ 3개가 아니라 ‘최대’ 3개만 세웁니다. 안전 영역이 줄더라도 남는 벽까지 세워야 합니다.",
    besideVirus: "바이러스 바로 옆 칸에만 벽을 세워 봅니다. 최적의 벽은 멀리 있을 수도 있습니다.",
    greedyWalls: "벽을 하나씩 그리디하게 고릅니다. 함께 세워야만 효과가 있는 벽을 놓칩니다.",
    columnNotReset: "다음 행으로 넘어갈 때 열을 0부터 다시 돌지 않아, 일부 조합을 건너뜁니다.",
    sameCellTwice: "같은 칸을 두 번 골라, 벽이 3개보다 적게 세워집니다.",
    wallsNotSubtracted: "새로 세운 벽 3개를 안전 영역에서 빼지 않습니다.",
    spreadsOnOriginal: "원본이나 얕은 복사본에 바이러스를 퍼뜨려, 앞의 시도가 다음 시도를 망칩니다.",
    wallNotRemoved: "백트래킹에서 돌아올 때 벽을 원상복구하지 않습니다.",
  },
  slowCauses: [
    "벽 세 개를 조합이 아닌 순열로 고릅니다(6배).",
    "매번 보드를 깊은 복사합니다.",
    "큐에서 꺼낼 때에야 방문 표시를 해서, 같은 칸이 큐에 여러 번 들어갑니다.",
  ],
};

export const texts = bilingual(en, ko);
