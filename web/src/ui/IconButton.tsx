import type { JSX } from "preact";
import { hasKeyboard } from "./device";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  /** The key that does the same. It is named only where there is a keyboard. */
  shortcut?: string;
  onClick: () => void;
  disabled?: boolean;
  testId?: string;
}

export function IconButton({ icon, label, shortcut, onClick, disabled, testId }: Props): JSX.Element {
  const key = hasKeyboard ? shortcut : undefined;
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      aria-keyshortcuts={key}
      title={key ? `${label} (${key})` : label}
      aria-disabled={disabled}
      data-testid={testId}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
