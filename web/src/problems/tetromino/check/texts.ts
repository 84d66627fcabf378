import { bilingual } from "../../../i18n";

export const en = {
  /** Each goes on from "as if it". */
  mistakes: {
    missesT: "never tried the T. A depth-first path cannot fork, so the T needs code of its own.",
    missesOrientation: "never tried this one orientation. Look for it in your table of shapes.",
    noReflections: "turned the pieces but never flipped them.",
    tAtBorder:
      "made the T as a plus without one arm, and got that wrong at the border, where an arm is already missing.",
    greedyGrowth: "always grew the piece towards the largest neighbour. A small number can lead to a large one.",
    skipsLastLine: "stopped its loops one short, and so missed the last row or column.",
    negativeIndex: "let a negative index wrap round to the other side of the board. Check for 0 <= index.",
  },
  slowCauses: ["Making a new visited array for each cell.", "Building or copying a list for each piece."],
};

const ko: typeof en = {
  mistakes: {
    missesT: "ㅗ ㅜ ㅓ ㅏ 모양을 확인하지 않습니다. DFS 경로는 갈라지지 못하니 따로 처리해야 합니다.",
    missesOrientation: "이 모양 하나를 빠뜨립니다. 모양 표에 제대로 들어 있는지 보세요.",
    noReflections: "회전만 하고 대칭은 하지 않습니다.",
    tAtBorder: "ㅗ 모양을 ‘십자에서 날개 하나 빼기’로 만드는데, 날개가 이미 없는 가장자리에서 틀립니다.",
    greedyGrowth: "가장 큰 이웃 쪽으로만 조각을 늘립니다. 작은 수 너머에 큰 수가 있을 수 있습니다.",
    skipsLastLine: "반복문 범위가 하나 모자라, 마지막 행이나 열을 놓칩니다.",
    negativeIndex: "음수 인덱스가 보드 반대편으로 넘어갑니다. 0 <= 인덱스 조건을 확인하세요.",
  },
  slowCauses: ["칸마다 visited 배열을 새로 만듭니다.", "조각마다 리스트를 새로 만들거나 복사합니다."],
};

export const texts = bilingual(en, ko);
