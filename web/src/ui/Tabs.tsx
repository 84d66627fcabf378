import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import "./Tabs.css";

interface Props<T> {
  label: string;
  tabs: readonly T[];
  active: Signal<T>;
  name: (tab: T) => string;
}

/** The tab `id` is the element `tab-id`, and controls the element `panel-id`. */
export function Tabs<T extends string>({ label, tabs, active, name }: Props<T>): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const move = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(active.value);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    active.value = tab;
    (list.current?.children[tabs.indexOf(tab)] as HTMLElement | undefined)?.focus();
  };
  return (
    <div ref={list} class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`tab-${tab}`}
          aria-selected={tab === active.value}
          aria-controls={`panel-${tab}`}
          tabIndex={tab === active.value ? 0 : -1}
          data-testid={`tab-${tab}`}
          onClick={() => {
            active.value = tab;
          }}
        >
          {name(tab)}
        </button>
      ))}
    </div>
  );
}
