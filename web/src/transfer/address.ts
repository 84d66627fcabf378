// The address bar, in both directions.
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { boardIsArriving, receive } from "../state/arrival";
import { type Link, maxLinkLength, readLink, writeLink } from "../state/link";
import { momentOf, setMoment } from "../state/moment";
import { activePanel, activeProblem, showAnswer } from "../state/view";
import { workspaceOf } from "../state/workspace";
import { lastBatch } from "./batch";

/** Browsers drop or refuse changes of address that come much faster. */
const restMs = 300;

export const currentLink: ReadonlySignal<Link> = computed(() => {
  const workspace = workspaceOf(activeProblem.value);
  const panel = activePanel.value;
  return {
    problem: workspace.problem,
    puzzle: workspace.puzzle.value,
    view: {
      hideAnswer: !showAnswer.value,
      panel: panel === "solve" || panel === "steps" ? undefined : panel,
      moment: panel === "steps" ? momentOf(workspace) : undefined,
    },
  };
});

export const pageAddress = (): string => location.href.replace(/#.*/s, "");

export function showLink({ problem, puzzle, view }: Link): void {
  lastBatch.value = undefined;
  workspaceOf(problem).visit(puzzle);
  activeProblem.value = problem;
  showAnswer.value = !view.hideAnswer;
  activePanel.value = view.moment ? "steps" : (view.panel ?? "solve");
  if (view.moment) setMoment(workspaceOf(problem), view.moment);
}

/** Opens the link in the address, now and whenever it changes, and keeps the address on the board. */
export function followAddress(): void {
  const open = (address: string): void => {
    const fragment = new URL(address).hash.slice(1);
    if (fragment) receive(readLink(fragment), showLink);
  };
  open(location.href);
  addEventListener("hashchange", (event) => open(event.newURL));

  effect(() => {
    if (boardIsArriving.value) return;
    const link = currentLink.value;
    let current = true;
    // Until the new link is written there is none, never a stale one.
    if (location.hash) history.replaceState(null, "", pageAddress());
    const timer = setTimeout(async () => {
      const address = `${pageAddress()}#${await writeLink(link)}`;
      if (current && !location.hash && address.length <= maxLinkLength) history.replaceState(null, "", address);
    }, restMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
}
