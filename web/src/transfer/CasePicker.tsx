import type { JSX } from "preact";
import { t } from "../i18n";
import { activeProblem } from "../state/view";
import { workspaceOf } from "../state/workspace";
import { chooseFromBatch, lastBatch } from "./importing";

export function CasePicker(): JSX.Element | null {
  const batch = lastBatch.value;
  if (batch?.problem !== activeProblem.value) return null;
  const { app, transfer } = t();
  // After an edit no board is chosen, so that any can be chosen again.
  const chosen = workspaceOf(batch.problem).puzzle.value.grid === batch.shown ? batch.chosen : -1;
  return (
    <label class="case-picker">
      {transfer.picker}
      <select
        data-testid="case-picker"
        value={chosen}
        onChange={(event) => chooseFromBatch(batch, event.currentTarget.selectedIndex)}
      >
        {batch.boards.map(({ rows, cols }, index) => (
          <option value={index}>{transfer.pickerOption(index + 1, app.size(rows, cols))}</option>
        ))}
      </select>
    </label>
  );
}
