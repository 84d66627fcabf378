import type { HTMLAttributes, JSX } from "preact";
import { focusByArrows } from "./arrows";
import "./Tabs.css";

interface Props<T> {
  label: string;
  tabs: readonly T[];
  chosen: T;
  onChoose: (tab: T) => void;
  name: (tab: T) => string;
}

/** The attributes of the one element that shows the chosen tab's content. */
export function tabPanelOf(chosen: string): HTMLAttributes<HTMLDivElement> {
  return { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${chosen}`, tabIndex: 0 };
}

export function Tabs<T extends string>({ label, tabs, chosen, onChoose, name }: Props<T>): JSX.Element {
  const move = (event: KeyboardEvent): void => focusByArrows(event, "ArrowLeft", "ArrowRight")?.click();
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`tab-${tab}`}
          aria-selected={tab === chosen}
          aria-controls="panel"
          tabIndex={tab === chosen ? 0 : -1}
          data-testid={`tab-${tab}`}
          onClick={() => onChoose(tab)}
        >
          {name(tab)}
        </button>
      ))}
    </div>
  );
}
