import type { JSX } from "preact";
import { t } from "../i18n";
import type { Problem } from "../problems/problem";
import { activePanel } from "../state/view";
import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/keys";

/** The open panel's tools, and undo and redo. */
export function Toolbar({ problem: { workspace, panels } }: { problem: Problem }): JSX.Element {
  const { Tools, moves } = panels[activePanel.value];
  const undoable = moves?.canUndo.value ? moves : workspace;
  const redo = (): void => workspace.redo();
  useKeys({ "ctrl+z": () => undoable.undo(), "ctrl+shift+z": redo, "ctrl+y": redo });
  return (
    <div class="buttons toolbar" data-edits={activePanel.value === "solve"}>
      {Tools && <Tools />}
      <span class="history">
        <IconButton
          icon="undo"
          label={t().app.undo}
          disabled={!undoable.canUndo.value}
          onClick={() => undoable.undo()}
          testId="undo"
        />
        <IconButton icon="redo" label={t().app.redo} disabled={!workspace.canRedo.value} onClick={redo} testId="redo" />
      </span>
    </div>
  );
}
