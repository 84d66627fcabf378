import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import "./Switch.css";

export function Switch({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  return (
    <label class="row switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        aria-checked={on.value}
        checked={on.value}
        onChange={(event) => {
          on.value = event.currentTarget.checked;
        }}
      />
    </label>
  );
}
