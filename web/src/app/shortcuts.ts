import { activeProblem } from "../state/view";
import { workspaceOf } from "../state/workspace";
import { isTyping, letterOf } from "../ui/keys";

/** The keys that work anywhere on the page. */
export function onShortcut(event: KeyboardEvent): void {
  if (isTyping(event) || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  const workspace = workspaceOf(activeProblem.value);
  const letter = letterOf(event);
  if (letter === "y" || (letter === "z" && event.shiftKey)) workspace.redo();
  else if (letter === "z") workspace.undo();
  else return;
  event.preventDefault();
}
