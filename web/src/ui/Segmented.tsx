import type { ComponentChildren, JSX } from "preact";
import "./Segmented.css";

interface Props<T> {
  label: string;
  choices: readonly T[];
  chosen: T;
  onChoose: (choice: T) => void;
  name: (choice: T) => ComponentChildren;
  /** Each button's test id is this, a hyphen and its choice. */
  testId: string;
}

export function Segmented<T extends string>({ label, choices, chosen, onChoose, name, testId }: Props<T>): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === chosen}
          data-testid={`${testId}-${choice}`}
          onClick={() => onChoose(choice)}
        >
          {name(choice)}
        </button>
      ))}
    </fieldset>
  );
}
