import type { JSX } from "preact";
import { t } from "../i18n";
import { activeProblem } from "../state/view";
import { workspaceOf } from "../state/workspace";
import { batchAnswers, chooseFromBatch, lastBatch } from "./batch";

export function CasePicker(): JSX.Element | null {
  if (lastBatch.value?.batch.problem !== activeProblem.value) return null;
  const { batch, chosen, shown } = lastBatch.value;
  const { app, transfer } = t();
  const edited = workspaceOf(batch.problem).puzzle.value.grid !== shown;

  const answerOf = (index: number): string | undefined => {
    const answers = batchAnswers.value.value;
    const value = answers?.values[index];
    if (value === undefined) return undefined;
    return value < 0 ? transfer.pickerNone : transfer.pickerAnswer(value, value === answers?.bounds[index]);
  };
  return (
    <label class="case-picker">
      {transfer.picker}
      <select
        data-testid="case-picker"
        // After an edit no board is chosen, so that any can be chosen again.
        value={edited ? -1 : chosen}
        onChange={(event) => chooseFromBatch(batch, event.currentTarget.selectedIndex)}
      >
        {batch.boards.map(({ rows, cols }, index) => (
          <option value={index}>
            {[transfer.pickerOption(index + 1, app.size(rows, cols)), answerOf(index)].filter(Boolean).join(", ")}
          </option>
        ))}
      </select>
    </label>
  );
}
