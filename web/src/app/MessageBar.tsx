import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { message, warning } from "../state/message";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import { oneColumn } from "../ui/oneColumn";
import { keepOffBoard } from "./keepOffBoard";
import "./MessageBar.css";

export function MessageBar(): JSX.Element {
  const { kind = warning.value && "notice", words, actions } = message.value ?? {};
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (bar.current && kind && oneColumn.value) return keepOffBoard(bar.current);
  }, [kind, oneColumn.value]);
  const dismiss = (): void => {
    message.value = warning.value = undefined;
  };
  return (
    <div ref={bar} class="message" role="status" data-testid="message" data-kind={kind}>
      {kind && (
        <>
          <div>
            {words && <p>{words(t())}</p>}
            {warning.value && <p>{warning.value(t())}</p>}
            {actions?.map(({ label, run }) => (
              <Button onClick={run}>{label(t())}</Button>
            ))}
          </div>
          <IconButton icon="close" label={t().app.dismiss} onClick={dismiss} />
        </>
      )}
    </div>
  );
}
