import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n";
import { problems } from "../problems";
import { activeProblem } from "../state/view";
import { Dialog } from "../ui/Dialog";
import { commandKey, hasKeyboard } from "../ui/device";
import { useKeys } from "../ui/keys";
import "./Shortcuts.css";

/** The list of keys, and the link that opens it. */
export function Shortcuts(): JSX.Element {
  const { keys } = t();
  const open = useSignal(false);
  const show = (): void => {
    open.value = true;
  };
  useKeys({ "?": show });
  return (
    <>
      {hasKeyboard && (
        <button type="button" onClick={show}>
          {keys.title}
        </button>
      )}
      <Dialog open={open} title={keys.title}>
        <dl class="shortcuts">
          {Object.entries({ ...problems[activeProblem.value].texts().keys, ...keys.list(commandKey) }).map(
            ([combination, effect]) => (
              <div key={combination}>
                <dt>
                  <kbd>{combination}</kbd>
                </dt>
                <dd>{effect}</dd>
              </div>
            ),
          )}
        </dl>
      </Dialog>
    </>
  );
}
