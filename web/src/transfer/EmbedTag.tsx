import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { language } from "../i18n";
import { Button } from "../ui/Button";
import { currentLink } from "./address";
import { embedTexts } from "./embedTexts";
import { copyToClipboard } from "./exporting";
import { iframeTag } from "./iframeTag";
import "./EmbedTag.css";

interface Props {
  url: string;
  /** Called when the tag has taken the link's place on the clipboard. */
  onCopied: () => void;
}

/** The foot of Share: the tag for a shared link, or why it has none. */
export function EmbedTag({ url, onCopied }: Props): JSX.Element {
  const texts = embedTexts();
  const id = useId();
  const outcome = useSignal<"copied" | "copyYourself" | undefined>(undefined);
  const { rows, cols } = currentLink.peek().puzzle.grid;
  const embedding = useMemo(() => iframeTag(url, texts.title(rows, cols), language.value), [url, texts]);
  if ("refusal" in embedding) return <p class="embed-tag note">{texts[embedding.refusal]}</p>;

  const copy = async (): Promise<void> => {
    outcome.value = (await copyToClipboard(Promise.resolve(embedding.tag))) ? "copied" : "copyYourself";
    if (outcome.value === "copied") onCopied();
  };
  return (
    <div class="embed-tag">
      <label for={id}>{texts.label}</label>
      <input
        id={id}
        type="text"
        readOnly
        data-testid="embed-code"
        value={embedding.tag}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button onClick={copy}>{texts.copy}</Button>
      <p class="note" role="status">
        {outcome.value && texts[outcome.value]}
      </p>
    </div>
  );
}
