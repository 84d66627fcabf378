import type { JSX } from "preact";
import { t } from "../i18n";
import { receive } from "../state/incomingBoard";
import { isOwn } from "../state/sheet";
import type { Workspace } from "../state/workspace";
import { Button } from "../ui/Button";

/** Says when the board is a copy, or came from a link; then it offers the way back to the visitor's own. */
export function Provenance({ workspace }: { workspace: Workspace }): JSX.Element | null {
  const { saved } = t();
  const { shelf, sheet } = workspace;
  if (sheet.value.copyOf) return <p class="provenance">{saved.copy}</p>;
  if (!sheet.value.fromLink || isOwn(sheet.value)) return null;
  const goBack = (): void => {
    receive(shelf.takeLastShown(), (work) => work && workspace.open(work));
  };
  return (
    <p class="provenance">
      {saved.shared}
      {shelf.lastShown.value && <Button onClick={goBack}>{saved.backToOwn}</Button>}
    </p>
  );
}
