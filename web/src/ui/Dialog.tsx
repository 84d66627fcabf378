import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./IconButton";
import "./Dialog.css";

interface Props {
  open: Signal<boolean>;
  title: string;
  children: ComponentChildren;
}

export function Dialog({ open, title, children }: Props): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => {
    open.value = false;
  };
  useLayoutEffect(() => (open.value ? dialog.current?.showModal() : dialog.current?.close()), [open.value]);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={id} onClose={close}>
      <div class="dialog-title">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t().app.close} onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
