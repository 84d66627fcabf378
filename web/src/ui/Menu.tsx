import type { JSX } from "preact";
import { Icon } from "./Icon";
import { Popover } from "./Popover";

export interface MenuItem {
  label: string;
  detail?: string;
  run: () => void;
}

export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }): JSX.Element {
  const heading = (
    <>
      {label}
      <Icon name="down" />
    </>
  );
  return (
    <Popover label={heading}>
      {(close) => (
        <ul class="menu">
          {items.map(({ label, detail, run }) => (
            <li key={label}>
              <button
                type="button"
                onClick={() => {
                  close();
                  run();
                }}
              >
                {label}
                {detail && <small>{detail}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
    </Popover>
  );
}
