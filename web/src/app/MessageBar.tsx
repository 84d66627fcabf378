import type { JSX } from "preact";
import { t } from "../i18n";
import { message } from "../state/message";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import "./MessageBar.css";

export function MessageBar(): JSX.Element {
  const shown = message.value;
  const dismiss = (): void => {
    message.value = undefined;
  };
  return (
    <div class="message" role="status" data-testid="message" data-kind={shown?.kind}>
      {shown && (
        <>
          <p>{shown.words(t())}</p>
          {shown.action && <Button onClick={shown.action.run}>{shown.action.label(t())}</Button>}
          <IconButton icon="close" label={t().app.dismiss} onClick={dismiss} />
        </>
      )}
    </div>
  );
}
