// The first screen: the virus spreads once, before any wall is up, to show what is at stake.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Game } from "../../../panels/play/game";

const slowestRoundMs = 280;
const longestMs = 1800;
const frameMs = 50;
const lingerMs = 700;

/** The round on show, until the spread has been seen or the player moves. */
export function openingRound(game: Game<"lab">): ReadonlySignal<number | undefined> {
  const round = signal(matchMedia("(prefers-reduced-motion: reduce)").matches ? undefined : 0);
  const lastRound = computed(() => {
    const untouched = game.workspace.whileShown("play")?.k && game.progress.moves.value.length === 0;
    return (untouched && game.position.value?.outbreak.lastRound) || 0;
  });

  effect(() => {
    const [now, last] = [round.value, lastRound.value];
    if (now === undefined) return;
    if (last === 0) {
      if (now > 0) round.value = undefined;
      return;
    }
    const roundMs = Math.min(slowestRoundMs, longestMs / last);
    const rounds = Math.ceil(frameMs / roundMs);
    const advance = (): void => {
      round.value = now < last ? now + rounds : undefined;
    };
    const timer = setTimeout(advance, now < last ? rounds * roundMs : lingerMs);
    return () => clearTimeout(timer);
  });
  return computed(() => (lastRound.value > 0 ? round.value : undefined));
}
