import { batch, signal } from "@preact/signals";
import type { ProblemId } from "../engine/generated";
import { problems } from "../problems";
import { receive } from "../state/incomingBoard";
import { type Action, notify, refuse } from "../state/message";
import { activeProblem, importIsOpen } from "../state/view";
import { workspaceOf } from "../state/workspace";
import { showLink } from "../transfer/address";
import { type Interpretation, interpret, type Refusal, type Source, wordReading, wordRefusal } from "./interpret";
import { importTexts } from "./texts";

/** The text in the Import dialog. */
export const draft = signal("");

/** A longer text is no pleasure to correct in a dialog, and slow to lay out there. */
const longestDraft = 100_000;

/** Reads a text or files into a problem. A text that is refused opens in the dialog, to be corrected. */
export function importFrom(source: Source, problem: ProblemId): void {
  receive(interpret(source, problem), (found) => {
    if (found.kind === "refused") {
      refuse(wordRefusal(found), wayOutOf(found, source));
      if (typeof source === "string" && !found.suits) correct(source);
      return;
    }
    importIsOpen.value = false;
    draft.value = "";
    if (found.kind === "boards") openBoards(found);
    else {
      showLink(found.link);
      notify(() => importTexts().readLink);
    }
  });
}

function openBoards({ problem, reading, link }: Interpretation & { kind: "boards" }): void {
  const workspace = workspaceOf(problem);
  workspace.import(reading.boards);
  activeProblem.value = problem;

  const { k } = workspace.puzzle.value;
  const { classicK } = workspace.limits;
  const remarks = [wordReading(reading)];
  const actions: Action[] = [];
  if (k !== classicK) {
    remarks.push(() => importTexts().keptK(k, classicK));
    actions.push({
      label: () => importTexts().useK(classicK),
      run: () => workspace.edit({ kind: "setK", k: classicK }),
    });
  }
  if (link) {
    remarks.push(() => importTexts().alsoLink);
    actions.push({ label: () => importTexts().openLink, run: () => showLink(link) });
  }
  notify((t) => remarks.map((words) => words(t)).join(" "), ...actions);
}

export function wayOutOf({ text, suits }: Refusal, source: Source): Action | undefined {
  if (suits)
    return { label: () => importTexts().openAs(problems[suits].texts().name), run: () => importFrom(source, suits) };
  if (!text?.trim() || text.length > longestDraft || text === draft.value) return undefined;
  return { label: () => importTexts().correct, run: () => correct(text) };
}

function correct(text: string): void {
  if (text.length > longestDraft) return;
  batch(() => {
    draft.value = text;
    importIsOpen.value = true;
  });
}
