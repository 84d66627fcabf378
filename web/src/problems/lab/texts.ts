import { bilingual } from "../../i18n";
import { en } from "./texts.en";

export const labTexts = bilingual(en, async () => (await import("./texts.ko")).ko);
