import { bilingual } from "../../../i18n";
import { en } from "./texts.en";
import { ko } from "./texts.ko";

export const texts = bilingual(en, ko);
