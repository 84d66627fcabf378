import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { message } from "../state/message";
import { activeProblem } from "../state/view";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { importText, textOfFile } from "./importing";
import "./Import.css";

export function Import(): JSX.Element {
  const { transfer } = t();
  const open = useSignal(false);
  const text = useSignal("");
  const chooser = useRef<HTMLInputElement>(null);

  const read = async (source: Promise<string> | string): Promise<void> => {
    if (await importText(source)) open.value = false;
  };
  const readChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) read(textOfFile(file));
    input.value = ""; // so that the same file can be chosen again
  };

  return (
    <>
      <Button
        onClick={() => {
          message.value = undefined;
          open.value = true;
        }}
      >
        {transfer.import}
      </Button>
      <Dialog open={open} title={transfer.importTitle(t()[activeProblem.value].name)}>
        <div class="import stack">
          <label class="stack">
            {transfer.pasteLabel}
            <textarea
              autofocus
              rows={10}
              wrap="off"
              spellcheck={false}
              value={text.value}
              onInput={(event) => {
                text.value = event.currentTarget.value;
              }}
            />
          </label>
          {open.value && message.value?.kind === "error" && (
            <p class="error" role="alert">
              {message.value.words(t())}
            </p>
          )}
          <div class="buttons">
            <Button onClick={() => chooser.current?.click()}>{transfer.chooseFile}</Button>
            <Button primary disabled={text.value.trim() === ""} onClick={() => read(text.value)}>
              {transfer.openBoard}
            </Button>
          </div>
        </div>
        <input ref={chooser} type="file" hidden data-testid="open-file" onChange={readChosen} />
      </Dialog>
    </>
  );
}
