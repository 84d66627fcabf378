import { batch, signal } from "@preact/signals";
import type { ProblemId } from "../engine/generated";
import { wordFault } from "../i18n";
import { receive } from "../state/arrival";
import { type Action, notify, refuse } from "../state/message";
import { activeProblem } from "../state/view";
import { isTyping } from "../ui/keys";
import { showLink } from "./address";
import { chooseFromBatch, lastBatch } from "./batch";
import { examine, type Offer, textOfFile, wordReading } from "./offer";

export const importIsOpen = signal(false);
/** The text in the Import dialog. */
export const draft = signal("");

/** A longer text is no pleasure to correct in a dialog, and slow to lay out there. */
const longestDraft = 100_000;

/** Reads a text into a problem. If it is refused, `onRefusal` runs after the error is shown. */
export function importText(
  text: Promise<string> | string,
  problem: ProblemId = activeProblem.value,
  onRefusal?: (text: string) => void,
): void {
  lastBatch.value = undefined;
  receive(
    Promise.resolve(text).then((text) => examine(text, problem)),
    (offer) => {
      if (offer.kind === "refused") {
        refuse(wordFault(offer.fault), remedyFor(offer));
        if (!offer.suits) onRefusal?.(offer.text);
        return;
      }
      importIsOpen.value = false;
      if (offer.kind === "link") {
        showLink(offer.link);
        notify((t) => t.transfer.readLink);
        return;
      }
      chooseFromBatch({ problem, boards: offer.reading.boards }, 0);
      activeProblem.value = problem;
      notify(wordReading(offer.reading));
    },
  );
}

export function remedyFor({ text, suits }: Offer & { kind: "refused" }): Action | undefined {
  if (suits) return { label: (t) => t.transfer.openAs(t[suits].name), run: () => importText(text, suits) };
  if (text.trim() === "" || text.length > longestDraft || text === draft.value) return undefined;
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
    const [file] = data?.files ?? [];
    // A spreadsheet copies a picture of its cells along with their text.
    const text = event.type === "drop" && file ? "" : data?.getData("text/plain");
    if (text ? isTyping(event) || event.target instanceof HTMLInputElement : !file) return;
    event.preventDefault();
    if (text) importText(text, activeProblem.value, correct);
    else if (file) importText(textOfFile(file));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
