import { n } from "../en/format";
import type { transfer as en } from "../en/transfer";

export const transfer: typeof en = {
  import: "가져오기",
  importTitle: (problem) => `${problem} 보드 가져오기`,
  pasteLabel: "보드나 Gridyard 링크를 붙여 넣으세요. 블로그, 주석, 스프레드시트에서 복사한 그대로도 됩니다.",
  otherWays: "페이지에서 바로 Ctrl+V를 누르거나 파일을 끌어다 놓아도 됩니다.",
  chooseFile: "파일 선택…",
  openBoard: "보드 열기",
  openAs: (problem) => `${problem} 문제로 열기`,
  correct: "텍스트 고치기…",
  isLink: (problem) => `${problem} 보드로 가는 Gridyard 링크입니다.`,
  readLink: "링크를 열었습니다.",
  readOne: (size) => `${size} 보드 하나를 읽었습니다.`,
  readMany: (boards, size) => `보드 ${n(boards)}개 중 첫 번째(${size})를 보여 줍니다.`,
  picker: "가져온 보드",
  pickerOption: (place, size) => `${place}번: ${size}`,
  pickerAnswer: (value, proved) => `답 ${value}${proved ? "" : " 이상"}`,
  pickerNone: "답 없음",

  export: "내보내기",
  copyText: "텍스트로 복사",
  downloadText: "텍스트 파일로 받기",
  textCopied: "보드를 텍스트로 복사했습니다.",
  cannotCopy: "브라우저가 복사를 허용하지 않았습니다. 파일로 받으세요.",
  picture: "그림…",
  pictureTitle: "보드 그림",
  partInView: "보드가 너무 커서 화면에 보이는 부분만 담았습니다.",
  downloadAs: (format) => `${format} 받기`,
  copyAs: (format) => `${format} 복사`,
  pictureCopied: "그림을 복사했습니다.",

  share: "공유",
  link: "이 퍼즐의 링크",
  making: "링크를 만드는 중…",
  linkCopied: "링크를 복사했습니다.",
  copyYourself: "링크를 선택해 복사하세요.",
  shareSheet: "다른 앱으로 보내기…",
  onlyHere:
    "이 링크는 이 컴퓨터에서만 열립니다. 다른 사람과 공유하려면 “make build”를 실행하고 dist/site 폴더를 GitHub Pages 같은 정적 호스팅에 올리세요.",
  longLink: (length) => `링크가 ${n(length)}자입니다. 2,000자가 넘으면 메신저에서 잘리기 쉬우니 파일이 더 안전합니다.`,
  tooLong: "보드가 너무 커서 브라우저가 열 수 있는 링크에 담기지 않습니다. 파일로 보내세요.",
};
