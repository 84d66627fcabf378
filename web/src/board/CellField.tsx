import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Entry, Typing } from "./useEntry";
import "./CellField.css";

interface Props {
  entry: Entry;
  typing: Typing;
  pitch: number;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** One field moves from cell to cell with the focus in it, so that a phone's number pad stays up. */
export function CellField({ entry, typing: { input, leave, drop }, pitch, onKeyDown }: Props): JSX.Element {
  const { row, col } = entry.cell;
  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value = entry.text;
    input.current.focus({ preventScroll: true });
    if (entry.selected) input.current.select();
  }, [entry]);
  // Not every browser blurs a field that is removed.
  useLayoutEffect(() => drop, []);

  return (
    <input
      ref={input}
      class="cell-field"
      type="text"
      inputMode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      aria-label={t().board.field(row + 1, col + 1)}
      style={`--pitch:${pitch}px;top:${row * pitch}px;left:${col * pitch}px`}
      onKeyDown={onKeyDown}
      onBlur={leave}
    />
  );
}
