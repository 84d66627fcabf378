import { batch, signal } from "@preact/signals";
import type { ProblemId } from "../engine/generated";
import { receive } from "../state/arrival";
import { type Action, notify, refuse } from "../state/message";
import { activeProblem } from "../state/view";
import { workspaceOf } from "../state/workspace";
import { isTyping, sharesKeys } from "../ui/keys";
import { showLink } from "./address";
import { examine, type Offer, type Refusal, type Source, wordReading, wordRefusal } from "./offer";

export const importIsOpen = signal(false);
/** The text in the Import dialog. */
export const draft = signal("");

/** A longer text is no pleasure to correct in a dialog, and slow to lay out there. */
const longestDraft = 100_000;

/** Reads a text or files into a problem. If that is refused, `onRefusal` runs after the error is shown. */
export function importFrom(
  source: Source,
  problem: ProblemId = activeProblem.value,
  onRefusal?: (text: string) => void,
): void {
  receive(examine(source, problem), (offer) => {
    if (offer.kind === "refused") {
      refuse(wordRefusal(offer), remedyFor(offer, source));
      if (offer.text && !offer.suits) onRefusal?.(offer.text);
      return;
    }
    importIsOpen.value = false;
    draft.value = "";
    if (offer.kind === "boards") openBoards(offer);
    else {
      showLink(offer.link);
      notify((t) => t.transfer.readLink);
    }
  });
}

function openBoards({ problem, reading, link }: Offer & { kind: "boards" }): void {
  const workspace = workspaceOf(problem);
  workspace.import(reading.boards);
  activeProblem.value = problem;

  const { k } = workspace.puzzle.value;
  const { classicK } = workspace.limits;
  const remarks = [wordReading(reading)];
  const actions: Action[] = [];
  if (k !== classicK) {
    remarks.push((t) => t.transfer.keptK(k, classicK));
    actions.push({ label: (t) => t.transfer.useK(classicK), run: () => workspace.edit({ kind: "setK", k: classicK }) });
  }
  if (link) {
    remarks.push((t) => t.transfer.alsoLink);
    actions.push({ label: (t) => t.transfer.openLink, run: () => showLink(link) });
  }
  notify((t) => remarks.map((words) => words(t)).join(" "), ...actions);
}

export function remedyFor({ text, suits }: Refusal, source: Source): Action | undefined {
  if (suits) return { label: (t) => t.transfer.openAs(t[suits].name), run: () => importFrom(source, suits) };
  if (!text?.trim() || text.length > longestDraft || text === draft.value) return undefined;
  return { label: (t) => t.transfer.correct, run: () => correct(text) };
}

function correct(text: string): void {
  if (text.length > longestDraft) return;
  batch(() => {
    draft.value = text;
    importIsOpen.value = true;
  });
}

/** Takes boards that are pasted or dropped anywhere on the page. */
export function acceptPasteAndDrop(): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    // A spreadsheet copies a picture of its cells along with their text.
    const text = event.type === "drop" && files.length > 0 ? "" : data?.getData("text/plain");
    // A field for one number has no use for several lines.
    const forField = isTyping(event) && !(sharesKeys(event) && text?.trim().includes("\n"));
    if (text ? forField : files.length === 0) return;
    event.preventDefault();
    if (text) importFrom(text, activeProblem.value, correct);
    else importFrom(files);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
