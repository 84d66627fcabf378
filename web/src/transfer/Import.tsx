import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { message } from "../state/message";
import { activeProblem } from "../state/view";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ImportPreview, type Looks } from "./ImportPreview";
import { draft, importFrom, importIsOpen } from "./importing";
import "./Import.css";

export function Import({ looks }: { looks: Looks }): JSX.Element {
  const { transfer } = t();
  const chooser = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);

  const open = (): void => {
    message.value = undefined;
    importIsOpen.value = true;
    field.current?.select(); // so that a paste replaces a text that was left there
  };
  const readChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.length) importFrom([...input.files]);
    input.value = ""; // so that the same file can be chosen again
  };
  const type = (text: string): void => {
    message.value = undefined;
    draft.value = text;
  };
  const clear = (): void => {
    type("");
    field.current?.focus();
  };

  return (
    <>
      <Button testId="import" onClick={open}>
        {transfer.import}
      </Button>
      <Dialog open={importIsOpen} title={transfer.importTitle(t()[activeProblem.value].name)}>
        <div class="import stack">
          <label class="stack">
            {transfer.pasteLabel}
            <textarea
              ref={field}
              data-testid="import-text"
              autofocus
              rows={8}
              wrap="off"
              spellcheck={false}
              value={draft.value}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
          {importIsOpen.value && <ImportPreview looks={looks} />}
          <div class="buttons">
            <Button onClick={() => chooser.current?.click()}>{transfer.chooseFile}</Button>
            <Button disabled={draft.value === ""} onClick={clear}>
              {transfer.clear}
            </Button>
            <Button
              primary
              testId="import-open"
              disabled={draft.value.trim() === ""}
              onClick={() => importFrom(draft.value)}
            >
              {transfer.openBoard}
            </Button>
          </div>
        </div>
        <input ref={chooser} type="file" multiple hidden data-testid="open-file" onChange={readChosen} />
      </Dialog>
    </>
  );
}
