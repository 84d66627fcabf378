import type { ComponentChildren, JSX } from "preact";

/** A line of a panel: what it is on the left, and how much on the right. */
export function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="row">
      <span>{label}</span>
      <b>{children ?? "–"}</b>
    </div>
  );
}
