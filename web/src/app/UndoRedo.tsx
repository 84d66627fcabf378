import type { JSX } from "preact";
import { t } from "../i18n";
import type { Panel } from "../panels/panel";
import type { Workspace } from "../state/workspace";
import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/keys";

export function UndoRedo({ workspace, moves }: { workspace: Workspace; moves: Panel["moves"] }): JSX.Element {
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
