import type { JSX } from "preact";
import { t } from "../i18n";
import { activeProblem } from "../state/view";
import { chooseFromBatch, lastBatch } from "./importing";

export function CasePicker(): JSX.Element | null {
  const batch = lastBatch.value;
  if (batch?.problem !== activeProblem.value) return null;
  const { app, transfer } = t();
  return (
    <label class="case-picker">
      {transfer.picker}
      <select
        data-testid="case-picker"
        value={batch.chosen}
        onChange={(event) => chooseFromBatch(batch, event.currentTarget.selectedIndex)}
      >
        {batch.boards.map(({ rows, cols }, index) => (
          <option value={index}>{transfer.pickerOption(index + 1, app.size(rows, cols))}</option>
        ))}
      </select>
    </label>
  );
}
