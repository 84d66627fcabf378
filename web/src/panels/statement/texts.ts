import { bilingual } from "../../i18n";

export const en = {
  input: "Input",
  output: "Output",
  limits: "Limits",
  sample: (number: number) => `Sample ${number}`,
  copy: "Copy",
  copied: "Copied",
  cannotCopy: "The browser did not allow copying. Select the text and copy it.",
};

const ko: typeof en = {
  input: "입력",
  output: "출력",
  limits: "제한",
  sample: (number) => `예제 ${number}`,
  copy: "복사",
  copied: "복사함",
  cannotCopy: "브라우저가 복사를 허용하지 않았습니다. 직접 선택해 복사하세요.",
};

export const statementTexts = bilingual(en, ko);
