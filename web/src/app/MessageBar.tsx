import type { JSX } from "preact";
import { t } from "../i18n";
import { message, warning } from "../state/message";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import "./MessageBar.css";

export function MessageBar(): JSX.Element {
  const { kind = warning.value && "notice", words, action } = message.value ?? {};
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
