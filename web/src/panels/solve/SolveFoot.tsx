import type { JSX } from "preact";
import type { GridRange } from "../../engine/generated";
import { t } from "../../i18n";
import { setShowAnswer, showAnswer } from "../../state/view";
import { useKeys } from "../../ui/keys";
import { Switch } from "../../ui/Switch";

/** The Show answer switch, and the classic limits that the board breaks. */
export function SolveFoot({ beyond = [] }: { beyond: readonly GridRange[] | undefined }): JSX.Element {
  const { solve } = t();
  useKeys({ a: () => setShowAnswer(!showAnswer.value) });
  return (
    <>
      <Switch label={solve.showAnswer} on={showAnswer.value} onChange={setShowAnswer} />
      {beyond.length > 0 && (
        <p class="note">{solve.beyondClassic(beyond.map(({ of, min, max }) => solve.limits[of](min, max)))}</p>
      )}
    </>
  );
}
