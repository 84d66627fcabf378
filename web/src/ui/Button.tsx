import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick: () => void;
  icon?: IconName | undefined;
  primary?: boolean;
  disabled?: boolean;
  testId?: string | undefined;
  children: ComponentChildren;
}

/** It is never `disabled`, which would drop the focus of whoever has just pressed it by keyboard. */
export function Button({ onClick, icon, primary, disabled, testId, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      data-primary={primary}
      aria-disabled={disabled}
      data-testid={testId}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
