import { computed, signal } from "@preact/signals";
import type { ProblemId } from "../../engine/generated";
import { findLanguage, type Language, languages, likeliestLanguage } from "../../languages";
import { notify } from "../../state/message";
import { remember, sharedText } from "../../state/storage";
import { checkTexts } from "./texts";

/** Stands for every language that goes through the test pack. */
export const packChoice = "other";
const choices = [...languages.map(({ id }) => id), packChoice];
export const choice = remember("codeLanguage", choices, signal(choices[0] ?? packChoice));

/** The chosen language, if it runs in this page. */
export const chosenLanguage = computed(() => findLanguage(choice.value));

/** What is in one problem's editor: a saved program for each language, or a pasted report. */
export class Draft {
  private readonly programs;
  private readonly report = signal("");
  /** For each language, the last text that looked like it. A program in another may have been pasted over it. */
  private readonly lastNative = new Map<Language, string>();
  readonly text = computed(() => (chosenLanguage.value ? this.programIn(chosenLanguage.value) : this.report.value));

  constructor(problem: ProblemId) {
    this.programs = new Map(languages.map(({ id }) => [id, sharedText(`${problem}.code.${id}`)]));
  }

  /** Code is saved as it is typed, and so always before it runs. */
  type(text: string): void {
    const [language, before] = [chosenLanguage.value, this.text.value];
    if (language && before.trim() && !likeliestLanguage(before, language)) this.lastNative.set(language, before);
    if (language) this.programs.get(language.id)?.write(text);
    else this.report.value = text;
  }

  /** Takes the text along to the language that it is in, and puts back what it was pasted over. */
  moveTo(language: Language): void {
    const [text, replaced] = [this.text.value, this.programIn(language)];
    const covered = chosenLanguage.value && this.lastNative.get(chosenLanguage.value);
    if (covered) this.type(covered);
    choice.value = language.id;
    this.type(text);
    if (replaced === language.starter || replaced === text) return;
    const undo = (): void => this.programs.get(language.id)?.write(replaced);
    notify(() => checkTexts().replaced(language.name), { label: (t) => t.app.undo, run: undo });
  }

  private programIn({ id, starter }: Language): string {
    return this.programs.get(id)?.text.value ?? starter;
  }
}
