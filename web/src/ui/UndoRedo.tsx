import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n";
import { IconButton } from "./IconButton";
import { useKeys } from "./keys";

/** The edits of a board, or the moves of a game. */
interface Undoable {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  undo(): void;
  redo(): void;
}

export function UndoRedo({ of }: { of: Undoable }): JSX.Element {
  const undo = (): void => of.undo();
  const redo = (): void => of.redo();
  useKeys({ "ctrl+z": undo, "ctrl+shift+z": redo, "ctrl+y": redo });
  return (
    <span>
      <IconButton icon="undo" label={t().app.undo} disabled={!of.canUndo.value} onClick={undo} testId="undo" />
      <IconButton icon="redo" label={t().app.redo} disabled={!of.canRedo.value} onClick={redo} testId="redo" />
    </span>
  );
}
