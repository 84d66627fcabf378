import type { JSX } from "preact";
import { t } from "../i18n";
import type { Problem } from "../problems/problem";
import { activePanel } from "../state/view";
import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/keys";

export function UndoRedo({ problem: { workspace, panels } }: { problem: Problem }): JSX.Element {
  const { moves } = panels[activePanel.value];
  const undoable = moves?.canUndo.value ? moves : workspace;
  const redo = (): void => workspace.redo();
  useKeys({ "ctrl+z": () => undoable.undo(), "ctrl+shift+z": redo, "ctrl+y": redo });
  return (
    <span>
      <IconButton
        icon="undo"
        label={t().app.undo}
        disabled={!undoable.canUndo.value}
        onClick={() => undoable.undo()}
        testId="undo"
      />
      <IconButton icon="redo" label={t().app.redo} disabled={!workspace.canRedo.value} onClick={redo} testId="redo" />
    </span>
  );
}
