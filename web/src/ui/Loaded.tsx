import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Fault } from "../engine/fault";
import type { OnDemand } from "../engine/onDemand";
import { t, wordFault } from "../i18n";
import { remedyFor } from "../state/message";
import { Button } from "./Button";

interface Props<T> {
  part: OnDemand<T>;
  children: (part: T) => ComponentChildren;
}

/** Downloads a part and shows it; until then, that it is loading or why it is not. */
export function Loaded<T>({ part, children }: Props<T>): JSX.Element {
  useLayoutEffect(() => void part.load(), [part]);
  const { value, fault } = part.state.value;
  if (value) return <>{children(value)}</>;
  return (
    <div class="loading" role="status">
      {fault ? <FaultNote fault={fault} retry={() => part.load()} /> : t().app.loading}
    </div>
  );
}

interface NoteProps {
  fault: Fault;
  words?: Parameters<typeof wordFault>[1];
  retry: () => void;
}

/** A fault in words, with the button that may mend it. */
export function FaultNote({ fault, words, retry }: NoteProps): JSX.Element {
  const remedy = remedyFor(fault, retry);
  return (
    <div class="stack">
      <p class="error">{wordFault(fault, words)(t())}</p>
      {remedy && <Button onClick={remedy.run}>{remedy.label(t())}</Button>}
    </div>
  );
}
