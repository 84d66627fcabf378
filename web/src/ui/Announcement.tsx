import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

const restMs = 500;

/** Tells screen readers a text once it has stood for a moment, so that a stroke is one announcement. */
export function Announcement({ text }: { text: string }): JSX.Element {
  const spoken = useSignal("");
  useEffect(() => {
    spoken.value = "";
    const timer = setTimeout(() => {
      spoken.value = text;
    }, restMs);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <span class="unseen" role="status">
      {spoken}
    </span>
  );
}
