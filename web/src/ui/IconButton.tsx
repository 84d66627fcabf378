import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  testId?: string;
}

export function IconButton({ icon, label, onClick, disabled, testId }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      data-testid={testId}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
