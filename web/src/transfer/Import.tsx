import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { message } from "../state/message";
import { activeProblem } from "../state/view";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ImportPreview, type Looks } from "./ImportPreview";
import { draft, importIsOpen, importText } from "./importing";
import { textOfFile } from "./offer";
import "./Import.css";

export function Import({ looks }: { looks: Looks }): JSX.Element {
  const { transfer } = t();
  const chooser = useRef<HTMLInputElement>(null);

  const open = (): void => {
    message.value = undefined;
    importIsOpen.value = true;
  };
  const readChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) importText(textOfFile(file));
    input.value = ""; // so that the same file can be chosen again
  };
  const type = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    message.value = undefined;
    draft.value = currentTarget.value;
  };

  return (
    <>
      <Button onClick={open}>{transfer.import}</Button>
      <Dialog open={importIsOpen} title={transfer.importTitle(t()[activeProblem.value].name)}>
        <div class="import stack">
          <label class="stack">
            {transfer.pasteLabel}
            <textarea autofocus rows={8} wrap="off" spellcheck={false} value={draft.value} onInput={type} />
          </label>
          {importIsOpen.value && <ImportPreview looks={looks} />}
          <div class="buttons">
            <Button onClick={() => chooser.current?.click()}>{transfer.chooseFile}</Button>
            <Button primary disabled={draft.value.trim() === ""} onClick={() => importText(draft.value)}>
              {transfer.openBoard}
            </Button>
          </div>
        </div>
        <input ref={chooser} type="file" hidden data-testid="open-file" onChange={readChosen} />
      </Dialog>
    </>
  );
}
