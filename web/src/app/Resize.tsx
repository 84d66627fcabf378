import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n";
import type { Problem } from "../problems/problem";
import { Popover } from "../ui/Popover";

type Side = "rows" | "cols";

/** So that typing replaces the size, and does not add digits to it. */
const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => currentTarget.select();

export function Resize({ problem: { workspace, blank } }: { problem: Problem }): JSX.Element {
  const { app } = t();
  const { rows, cols } = workspace.puzzle.value.grid;
  const { maxSide } = workspace.limits;
  const typed = useSignal<Record<Side, string>>({ rows: "", cols: "" });
  const refused = useSignal<string | undefined>(undefined);

  const reset = (): void => {
    typed.value = { rows: String(rows), cols: String(cols) };
    refused.value = undefined;
  };
  const resize = (event: Event, close: () => void): void => {
    event.preventDefault();
    const isSide = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= maxSide;
    refused.value = Object.values(typed.value).find((text) => !isSide(text));
    if (refused.value !== undefined) return;
    workspace.edit({ kind: "resize", rows: Number(typed.value.rows), cols: Number(typed.value.cols), blank });
    close();
  };
  const field = (side: Side): JSX.Element => (
    <label class="row">
      {app[side]}
      <input
        type="number"
        inputMode="numeric"
        autofocus={side === "rows"}
        min={1}
        max={maxSide}
        value={typed.value[side]}
        onFocus={selectAll}
        // A click on selected text would end by unselecting it.
        onMouseDown={() => getSelection()?.removeAllRanges()}
        onClick={selectAll}
        onInput={(event) => {
          typed.value = { ...typed.value, [side]: event.currentTarget.value };
        }}
      />
    </label>
  );

  return (
    <Popover label={app.size(rows, cols)} title={app.resizeTitle} onOpen={reset}>
      {(close) => (
        <form class="stack" noValidate onSubmit={(event) => resize(event, close)}>
          <div>
            {field("rows")}
            {field("cols")}
          </div>
          <p class={refused.value === undefined ? "note" : "error"} role="status">
            {refused.value === undefined ? app.resizeNote : app.notInRange(refused.value, 1, maxSide)}
          </p>
          <button type="submit" class="button" data-primary="true">
            {app.resize}
          </button>
        </form>
      )}
    </Popover>
  );
}
