import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./Popover.css";

interface Props {
  label: ComponentChildren;
  title?: string;
  primary?: boolean;
  testId?: string;
  onOpen?: () => void;
  /** The box closes when this changes, since it would be out of date. */
  about?: unknown;
  children: (close: () => void) => ComponentChildren;
}

/** A button and the box that it opens beside itself. Escape or a click elsewhere closes it. */
export function Popover({ label, title, primary, testId, onOpen, about, children }: Props): JSX.Element {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    box.current?.togglePopover(false);
  }, [about]);

  // Before iOS 18.3, the browser leaves the box open after a tap outside.
  useLayoutEffect(() => {
    const dismiss = (event: PointerEvent): void => {
      const inside = event.composedPath().some((part) => part === box.current || part === button.current);
      if (event.pointerType === "touch" && !inside) box.current?.togglePopover(false);
    };
    document.addEventListener("pointerup", dismiss);
    return () => document.removeEventListener("pointerup", dismiss);
  }, []);

  const place = (event: ToggleEvent): void => {
    if (event.newState !== "open" || !button.current || !box.current) return;
    const { top, bottom, right } = button.current.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const opensUp = top > 0.6 * clientHeight;
    box.current.dataset.opens = opensUp ? "up" : "down";
    box.current.style.setProperty("--from-edge", `${opensUp ? clientHeight - top : bottom}px`);
    box.current.style.setProperty("--from-right", `${clientWidth - right}px`);
    onOpen?.();
  };

  return (
    <>
      <button
        ref={button}
        type="button"
        class="button"
        title={title}
        data-primary={primary}
        data-testid={testId}
        popovertarget={id}
      >
        {label}
      </button>
      <div ref={box} id={id} class="popover" popover="auto" onBeforeToggle={place}>
        {children(() => box.current?.hidePopover())}
      </div>
    </>
  );
}
