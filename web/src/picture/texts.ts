import { bilingual } from "../i18n";

export const en = {
  tooLarge: "Too many cells to read in one picture.",
  extent: "What the picture shows",
  part: "Part in view",
  closeUp: "Close-up",
  overview: "Overview",
  digits: "Digits 0, 1, 2",
  fromZero: "Axes from 0",
  downloadAs: (format: string) => `Download ${format}`,
  copyAs: (format: string) => `Copy ${format}`,
  copied: "The picture is copied.",
};

const ko: typeof en = {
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
};

export const pictureTexts = bilingual(en, ko);
