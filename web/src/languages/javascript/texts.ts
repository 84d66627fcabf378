import { bilingual } from "../../i18n";
import type { LanguageTexts } from "../language";

const en: LanguageTexts = {
  stack: "Look for a recursion that never ends, or a huge array spread into one call, as in Math.max(...sums).",
  remarks: {},
};

const ko: LanguageTexts = {
  stack: "끝나지 않는 재귀나, Math.max(...sums)처럼 큰 배열을 한 번에 인자로 넘기는 곳이 없는지 보세요.",
  remarks: {},
};

export const texts = bilingual(en, ko);
