// The address bar and the browser's history, in both directions.
import { batch, computed, effect, type ReadonlySignal } from "@preact/signals";
import type { ProblemId } from "../engine/generated";
import { answerMs, isBulky } from "../state/bulk";
import { claim } from "../state/claim";
import { boardIsArriving, receive } from "../state/incomingBoard";
import { type Link, type LinkView, maxLinkLength, readLink, writeLink, writePlainLink } from "../state/link";
import { momentOf, pickOf, resultToBeat, setMoment, setPick, setResultToBeat } from "../state/moment";
import { isOwn, newSheet, type Sheet, type Work } from "../state/sheet";
import { activePanel, activeProblem, showAnswer, standIns } from "../state/view";
import { workspaceOf } from "../state/workspace";

/** What an entry of the history holds beside its address, so that Back, Forward and reload find a saved board. */
interface Place {
  readonly problem: ProblemId;
  readonly sheet: Omit<Sheet, "batch">;
  readonly view: LinkView;
}

/** Browsers drop or refuse a stream of changes to the address that come faster than this, but allow a burst. */
const [gapMs, burst] = [350, 12];

const ownLink: ReadonlySignal<Link> = computed(() => {
  const workspace = workspaceOf(activeProblem.value);
  const panel = activePanel.value;
  return {
    problem: workspace.problem,
    puzzle: workspace.puzzle.value,
    view: {
      hideAnswer: !showAnswer.value,
      panel: panel === "solve" || panel === "steps" ? undefined : panel,
      result: panel === "play" ? resultToBeat(workspace) : undefined,
      moment: panel === "steps" ? momentOf(workspace) : undefined,
      pick: panel === "solve" && showAnswer.value ? pickOf(workspace) : undefined,
    },
  };
});

/** The link to what is on screen. The address stays on the visitor's own board, so that a reload finds it. */
export const currentLink: ReadonlySignal<Link> = computed(() => {
  const puzzle = standIns.value[activeProblem.value];
  return puzzle ? { problem: activeProblem.value, puzzle, view: {} } : ownLink.value;
});

/** The link for someone else. A puzzle from Play keeps its answer hidden in Solve too. */
export function linkToShare(): Link {
  const link = currentLink.value;
  return activePanel.value === "play" ? { ...link, view: { ...link.view, panel: "play", hideAnswer: true } } : link;
}

export const pageAddress = (): string => location.href.replace(/#.*/s, "");

interface Destination extends Omit<Link, "puzzle"> {
  readonly work: Work | undefined;
}

function show({ problem, work, view }: Destination): void {
  const workspace = workspaceOf(problem);
  batch(() => {
    if (work) workspace.open(work);
    activeProblem.value = problem;
    showAnswer.value = !view.hideAnswer;
    activePanel.value = view.moment ? "steps" : (view.panel ?? "solve");
    setPick(workspace, view.pick);
    setResultToBeat(workspace, view.result);
    if (view.moment) setMoment(workspace, view.moment);
  });
}

export function showLink({ puzzle, ...link }: Link): void {
  show({ ...link, work: { puzzle, sheet: newSheet({ fromLink: true }) } });
}

async function findPlace({ problem, sheet, view }: Place, fragment: string): Promise<Destination> {
  const { shelf } = workspaceOf(problem);
  const take = (id: string): Promise<Work | undefined> => shelf.take(id).catch(() => undefined);
  // A copy may have been edited since this entry was written.
  const work = (await take(sheet.id)) ?? (!isOwn(sheet) && sheet.copyOf ? await take(sheet.copyOf) : undefined);
  // Where storage failed, or another tab has the board, the address is the truer record.
  const upToDate = work && (work.sheet.changedAt ?? 0) >= (sheet.changedAt ?? 0);
  if (upToDate || !fragment) return { problem, work, view };
  const { puzzle, ...link } = await readLink(fragment);
  const unedited = !isOwn(sheet) && !sheet.copyOf && (await claim(sheet.id));
  return { ...link, work: { puzzle, sheet: unedited ? sheet : newSheet() } };
}

/** Shows what the address and its entry in the history hold. */
async function openAddress(): Promise<void> {
  const [place, fragment] = [history.state as Place | null, location.hash.slice(1)];
  if (place) await receive(findPlace(place, fragment), show);
  else if (fragment) await receive(readLink(fragment), showLink);
}

/** Opens the address, now and whenever it changes, and keeps it on the board. Resolves once the first is shown. */
export function followAddress(): Promise<void> {
  addEventListener("popstate", openAddress);
  const opening = openAddress();
  keepAddressCurrent();
  return opening;
}

/** Writes at once what it can, and the shortest link after a rest. */
function keepAddressCurrent(): void {
  let due = Number.NEGATIVE_INFINITY;
  effect(() => {
    if (boardIsArriving.value) return;
    const link = ownLink.value;
    const { batch: _, ...sheet } = workspaceOf(link.problem).sheet.value;
    let current = true;
    const write = (fragment: string): void => {
      const full = `${pageAddress()}#${fragment}`;
      const address = fragment && full.length <= maxLinkLength ? full : pageAddress();
      const place: Place = { problem: link.problem, sheet, view: link.view };
      if (address === location.href && JSON.stringify(place) === JSON.stringify(history.state)) return;
      due = Math.max(due, performance.now() - burst * gapMs) + gapMs;
      history.replaceState(place, "", address);
    };

    let soon: number | undefined;
    if (due <= performance.now()) {
      // A bulky board's link waits until the edits rest. Meanwhile its place is enough to find it.
      if (isBulky(link.puzzle.grid)) soon = setTimeout(() => write(location.hash.slice(1)), answerMs);
      else write(writePlainLink(link));
    }
    const timer = setTimeout(async () => {
      const fragment = await writeLink(link);
      if (current) write(fragment);
    }, gapMs);
    return () => {
      current = false;
      clearTimeout(soon);
      clearTimeout(timer);
    };
  });
}
