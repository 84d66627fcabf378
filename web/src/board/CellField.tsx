import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { Entry } from "./useInput";

interface Props {
  entry: Entry;
  /** Returns false if the text is refused. */
  accept: (text: string) => boolean;
  close: () => void;
}

/** The field that a number is typed into. Enter or leaving it keeps the number, and Escape drops it. */
export function CellField({ entry, accept, close }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const settled = useRef(false);

  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value = entry.text;
    input.current.focus({ preventScroll: true });
    if (entry.selected) input.current.select();
  }, [entry]);

  const keep = (): boolean => {
    const text = input.current?.value.trim() ?? "";
    return text === "" || (entry.selected && text === entry.text) || accept(text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const cell = input.current?.parentElement;
    // Arrows move on from a number that was typed straight in, as in a spreadsheet.
    const movesOn = /^Arrow(Up|Down)$/.test(event.key) || (event.key.startsWith("Arrow") && !entry.selected);
    if (event.key !== "Escape" && event.key !== "Enter" && !movesOn) return;
    event.preventDefault();
    if (event.key !== "Escape" && !keep()) {
      input.current?.select();
      return;
    }
    settled.current = true;
    close();
    cell?.focus({ preventScroll: true });
    if (movesOn) cell?.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, bubbles: true }));
  };
  const onBlur = (): void => {
    if (settled.current) return;
    settled.current = true;
    keep();
    close();
  };

  return (
    <input
      ref={input}
      type="text"
      inputMode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      aria-label={t().board.field(entry.cell.row + 1, entry.cell.col + 1)}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}
