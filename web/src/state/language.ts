import { language, languages } from "../i18n";
import { remember } from "./storage";

/** Starts in the first of the browser's languages that we have, unless the visitor has chosen one. */
export function chooseLanguage(): void {
  const wanted = navigator.languages.flatMap((tag) => languages.filter((ours) => tag.split("-")[0] === ours));
  language.value = wanted[0] ?? language.value;
  remember("language", languages, language);
}
