import type { picture as en } from "../en/picture";

export const picture: typeof en = {
  title: "보드 그림",
  tooLarge: "칸이 너무 많아 한 장에 다 담으면 읽을 수 없습니다.",
  extent: "그림에 담을 범위",
  part: "보이는 부분",
  closeUp: "일부 확대",
  overview: "전체 모습",
  digits: "숫자 0, 1, 2로 표시",
  fromZero: "좌표를 0부터",
  downloadAs: (format) => `${format} 받기`,
  copyAs: (format) => `${format} 복사`,
  copied: "그림을 복사했습니다.",
  cannotCopy: "브라우저가 복사를 허용하지 않았습니다. 파일로 받으세요.",
};
