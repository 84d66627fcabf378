import { bilingual } from "../../i18n";
import { en } from "./texts.en";

export const tetrominoTexts = bilingual(en, async () => (await import("./texts.ko")).ko);
