import type { JSX } from "preact";
import { Picture } from "../board/Picture";
import type { Look } from "../board/scene";
import type { Grid, ProblemId } from "../engine/generated";
import { job } from "../engine/job";
import { t, type Wording, wordFault } from "../i18n";
import { type Action, message } from "../state/message";
import { activeProblem } from "../state/view";
import { Button } from "../ui/Button";
import { commandKey, hasKeyboard } from "../ui/device";
import { draft, importIsOpen, remedyFor } from "./importing";
import { examine, type Offer, wordReading, wordRefusal } from "./offer";

/** How each problem draws a board with no answer on it. */
export type Looks = (problem: ProblemId, grid: Grid) => Look;

/** A larger board shows its top left corner. */
const mostSide = 10;

const previewed = job(
  () => (importIsOpen.value && draft.value.trim() ? { text: draft.value, problem: activeProblem.value } : undefined),
  ({ text, problem }, report: (offer: Offer) => void) => examine(text, problem).then(report),
);

/** What the dialog's text will be read as. The page's own message lies behind the dialog, so it is repeated here. */
export function ImportPreview({ looks }: { looks: Looks }): JSX.Element {
  const { value: offer, fault } = previewed.value;
  const { transfer } = t();

  const refusal = (words: Wording, action?: Action): JSX.Element => (
    <div class="stack">
      <p class="error">{words(t())}</p>
      {action && <Button onClick={action.run}>{action.label(t())}</Button>}
    </div>
  );
  const board = (problem: ProblemId, grid: Grid | undefined, words: string): JSX.Element => (
    <>
      {grid && (
        <Picture
          look={looks(problem, grid)}
          window={{ top: 0, left: 0, bottom: Math.min(grid.rows, mostSide), right: Math.min(grid.cols, mostSide) }}
          legend={[]}
        />
      )}
      <p>{words}</p>
    </>
  );
  const content = (): JSX.Element => {
    if (message.value?.kind === "error") return refusal(message.value.words, message.value.actions[0]);
    if (fault) return refusal(wordFault(fault));
    switch (offer?.kind) {
      case "refused":
        return refusal(wordRefusal(offer), remedyFor(offer, draft.value));
      case "link":
        return board(offer.link.problem, offer.link.puzzle.grid, transfer.isLink(t()[offer.link.problem].name));
      case "boards":
        return board(offer.problem, offer.reading.boards[0], wordReading(offer.reading)(t()));
      default:
        return <p class="note">{hasKeyboard && !draft.value.trim() && transfer.otherWays(commandKey)}</p>;
    }
  };
  return (
    <div class="import-preview" role="status">
      {content()}
    </div>
  );
}
