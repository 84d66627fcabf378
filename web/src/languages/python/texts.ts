import { bilingual } from "../../i18n";
import type { LanguageTexts } from "../language";

const en: LanguageTexts = {
  stack:
    "Look for a recursion that never ends. One that is only deep needs sys.setrecursionlimit, since Python stops at 1,000 calls.",
  remarks: {},
};

const ko: LanguageTexts = {
  stack:
    "끝나지 않는 재귀가 없는지 보세요. 깊을 뿐이라면, Python은 1,000번에서 멈추므로 sys.setrecursionlimit이 필요합니다.",
  remarks: {},
};

export const texts = bilingual(en, ko);
