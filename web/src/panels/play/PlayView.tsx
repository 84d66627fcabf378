import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { centreOn, scrollToBoard } from "../../board/camera";
import { ask } from "../../engine/client";
import type { Level, ProblemId } from "../../engine/generated";
import { t } from "../../i18n";
import { placeOf } from "../../state/grid";
import { receive } from "../../state/incomingBoard";
import { dice } from "../../state/random";
import { currentLink } from "../../transfer/address";
import { Share } from "../../transfer/Share";
import { Announcement } from "../../ui/Announcement";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { Menu } from "../../ui/Menu";
import { isProved } from "../solve/Answer";
import type { Game } from "./game";
import { playTexts } from "./texts";
import "./PlayView.css";

const levels: readonly Level[] = ["easy", "medium", "hard"];

interface LeadProps<P extends ProblemId> {
  game: Game<P>;
  goal: string;
  /** Why there is nothing to play, if there is not. */
  unplayable: string | undefined;
  /** Stands beside the scores. */
  children?: ComponentChildren;
}

interface Standing {
  readonly value: number | undefined;
  readonly won: boolean;
  readonly words: string;
}

function standingOf<P extends ProblemId>(game: Game<P>): Standing {
  const play = playTexts();
  const { cells, gaveUp, objection, wantsHint } = game.attempt.value;
  const best = game.rules.best();
  const value = game.value();
  const hint = game.hint.value;
  const reached = value !== undefined && best !== undefined && value >= best.value;
  const won = reached && value === best.bound;
  const unproved = best !== undefined && !isProved(best);
  const say = (words: string): Standing => ({ value, won, words });

  if (gaveUp) return say(unproved ? play.gaveUpUnproved : play.gaveUp);
  if (objection) return say(objection(t()));
  if (reached) return say(won ? play.won : play.matched);
  if (hint.value) {
    const words = play.hinted(placeOf(hint.value.cell), hint.value.stray.map(placeOf));
    return say(unproved ? `${words} ${play.hintUnproved}` : words);
  }
  if (wantsHint && !hint.done) return say(play.thinking);
  if (game.score.value.fault?.code === "notATetromino") return say(game.rules.texts().objections.notJoined ?? "");
  if (value !== undefined && best) return say(play.short(best.value - value));
  return say(game.rules.texts().left(game.rules.needed() - cells.length));
}

function useStanding<P extends ProblemId>(game: Game<P>): Standing {
  return useMemo(() => game.steady(() => standingOf(game)), [game]).value;
}

export function PlayLead<P extends ProblemId>({ game, goal, unplayable, children }: LeadProps<P>): JSX.Element {
  const play = playTexts();
  const standing = useStanding(game);
  const best = game.rules.best();
  return (
    <>
      <p class="goal">{goal}</p>
      <div class="scoreboard" data-testid="play-score" data-value={game.value()} data-won={standing.won}>
        <span>
          {play.yours} <strong>{standing.value ?? "–"}</strong>
        </span>
        <span>
          {best && !isProved(best) ? play.targetSoFar : play.target} <strong>{best?.value ?? "–"}</strong>
        </span>
        {children}
      </div>
      <p class="standing" data-won={standing.won}>
        {standing.won && <Icon name="check" />}
        {unplayable ?? standing.words}
      </p>
      <Announcement
        text={standing.value === undefined ? standing.words : `${play.yours} ${standing.value}. ${standing.words}`}
      />
    </>
  );
}

export function PlayActions<P extends ProblemId>({ game }: { game: Game<P> }): JSX.Element {
  const play = playTexts();
  const { won } = useStanding(game);
  const best = game.rules.best();
  const { cells, gaveUp } = game.attempt.value;
  const open = best !== undefined && !gaveUp && !won;

  const hint = (): void => {
    if (!open) return;
    game.update({ wantsHint: true });
    scrollToBoard();
  };
  const giveUp = (): void => {
    game.update({ gaveUp: true });
    if (best?.cells[0]) centreOn(best.cells[0]);
    scrollToBoard();
  };
  useKeys({ h: hint });
  const newPuzzle = (level: Level): void => {
    const making = ask(`${game.rules.problem as ProblemId}.new`, { level, seed: dice()(0, 2 ** 30) });
    receive(making, (puzzle) => game.workspace.visit(puzzle));
    scrollToBoard();
  };

  return (
    <>
      <div class="row actions">
        <Button disabled={!open} onClick={hint}>
          {play.hint}
        </Button>
        <Button disabled={cells.length === 0 && !gaveUp} onClick={() => game.place([])}>
          {play.again}
        </Button>
        <Button disabled={!open} onClick={giveUp}>
          {play.giveUp}
        </Button>
      </div>
      <div class="row actions">
        <Menu
          label={play.newPuzzle}
          items={levels.map((level) => ({ label: play.levels[level], run: () => newPuzzle(level) }))}
        />
        <Share
          label={play.challenge}
          link={() => ({ ...currentLink.value, view: { panel: "play", hideAnswer: true } })}
          testId="challenge"
        />
      </div>
    </>
  );
}
