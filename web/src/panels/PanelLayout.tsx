import type { ComponentChildren, JSX } from "preact";
import "./PanelLayout.css";

/** On a phone the lead stands above the board, where its height must not change, and the rest below. */
export function PanelLayout({ lead, children }: { lead: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="panel-lead">{lead}</div>
      <div class="panel-body">{children}</div>
    </>
  );
}

/** A line of a panel: what it is on the left, and how much on the right. */
export function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="row">
      <span>{label}</span>
      <b>{children ?? "–"}</b>
    </div>
  );
}
