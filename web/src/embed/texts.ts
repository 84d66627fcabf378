import { bilingual } from "../i18n";

export const en = { open: "Open in Gridyard" };

const ko: typeof en = { open: "Gridyard에서 열기" };

export const embeddedTexts = bilingual(en, ko);
