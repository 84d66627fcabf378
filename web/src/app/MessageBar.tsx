import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { message, warning } from "../state/message";
import { activePanel } from "../state/view";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import "./MessageBar.css";

export function MessageBar(): JSX.Element {
  const { kind = warning.value && "notice", words, action } = message.value ?? {};
  // A notice has had its time once the visitor turns to another panel. An error stays until it is dealt with.
  useLayoutEffect(() => {
    if (message.peek()?.kind === "notice" && activePanel.value !== "solve") message.value = undefined;
  }, [activePanel.value]);
  const dismiss = (): void => {
    message.value = warning.value = undefined;
  };
  return (
    <div class="message" role="status" data-testid="message" data-kind={kind}>
      {kind && (
        <>
          <div>
            {words && <p>{words(t())}</p>}
            {warning.value && <p>{warning.value(t())}</p>}
            {action && <Button onClick={action.run}>{action.label(t())}</Button>}
          </div>
          <IconButton icon="close" label={t().app.dismiss} onClick={dismiss} />
        </>
      )}
    </div>
  );
}
