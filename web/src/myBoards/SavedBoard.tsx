import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Miniature } from "../board/Miniature";
import type { Look } from "../board/scene";
import { language, t } from "../i18n";
import type { NamedEntry } from "../state/shelf";
import { IconButton } from "../ui/IconButton";
import { listTexts } from "./texts";

interface Props {
  entry: NamedEntry;
  look: Look;
  current: boolean;
  onOpen: () => void;
  onRename: (name: string) => void;
  onDelete: () => void;
}

const thumbnailPixels = 52;
const longestName = 80;

function sizeOf({ rows, cols, boards }: NamedEntry): string {
  return boards > 1 ? listTexts().several(boards) : t().app.size(rows, cols);
}

export const titleOf = (entry: NamedEntry): string => entry.name || sizeOf(entry);

/** One line of My boards. */
export function SavedBoard({ entry, look, current, onOpen, onRename, onDelete }: Props): JSX.Element {
  const texts = listTexts();
  const renaming = useSignal(false);
  const scale = thumbnailPixels / Math.max(entry.rows, entry.cols);
  const date = new Date(entry.changedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const thumbnail = (
    <span class="thumbnail">
      <Miniature
        scene={{ ...look, legend: [], highlights: [] }}
        size={{ width: entry.cols * scale, height: entry.rows * scale }}
      />
    </span>
  );
  const finish = (name: string): void => {
    renaming.value = false;
    if (name !== entry.name) onRename(name);
  };
  const startRenaming = (): void => {
    renaming.value = true;
  };
  return (
    <li>
      {renaming.value ? (
        <div>
          {thumbnail}
          <NameField name={entry.name} finish={finish} />
        </div>
      ) : (
        <button type="button" data-testid="saved-board" aria-current={current} onClick={onOpen}>
          {thumbnail}
          <span>
            <b>{titleOf(entry)}</b>
            <small>{[entry.name && sizeOf(entry), date, current && texts.showing].filter(Boolean).join(" · ")}</small>
          </span>
        </button>
      )}
      <IconButton icon="rename" label={texts.rename(titleOf(entry))} onClick={startRenaming} />
      <IconButton icon="delete" label={texts.delete(titleOf(entry))} onClick={onDelete} />
    </li>
  );
}

/** Enter or leaving it keeps the name, and Escape drops it. */
function NameField({ name, finish }: { name: string; finish: (name: string) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = name;
    event.currentTarget.closest("li")?.querySelector("button")?.focus();
  };
  return (
    <input
      ref={input}
      type="text"
      enterkeyhint="done"
      maxLength={longestName}
      aria-label={listTexts().name}
      placeholder={listTexts().name}
      defaultValue={name}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.currentTarget.value.trim())}
    />
  );
}
