import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { centreOn, scrollToBoard } from "../../board/camera";
import { ask } from "../../engine/client";
import type { Level, ProblemId } from "../../engine/generated";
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
import { commentOn } from "./comment";
import type { Game } from "./game";
import { playTexts } from "./texts";
import "./PlayView.css";

const levels: readonly Level[] = ["easy", "medium", "hard"];

interface LeadProps<P extends ProblemId> {
  game: Game<P>;
  goal: string;
  /** Why this board has nothing to play, should it have no answer. */
  noAnswer: string;
  /** Stands beside the scores. */
  children?: ComponentChildren;
}

export function PlayLead<P extends ProblemId>({ game, goal, noAnswer, children }: LeadProps<P>): JSX.Element {
  const play = playTexts();
  const shown = useMemo(() => game.steady(() => ({ ...game.result(), words: commentOn(game) })), [game]).value;
  const words = game.rules.search().fault?.code === "noPlacement" ? noAnswer : shown.words;
  const best = game.best.value;
  const now = game.upToDate.value ? game.result() : undefined;
  return (
    <>
      <p class="goal">{goal}</p>
      <div class="scoreboard" data-testid="play-score" data-value={now?.value} data-won={shown.won}>
        <span>
          {play.yours} <strong>{shown.value ?? "–"}</strong>
        </span>
        <span>
          {best && !isProved(best) ? play.targetSoFar : play.target} <strong>{best?.value ?? "–"}</strong>
        </span>
        {children}
      </div>
      <p class="standing" data-won={shown.won}>
        {shown.won && <Icon name="check" />}
        {words}
      </p>
      <Announcement text={shown.value === undefined ? words : `${play.yours} ${shown.value}. ${words}`} />
    </>
  );
}

export function PlayActions<P extends ProblemId>({ game }: { game: Game<P> }): JSX.Element {
  const play = playTexts();
  const { won } = game.result();
  const best = game.best.value;
  const { gaveUp } = game.attempt.value;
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
        <Button disabled={!game.canUndo.value && !gaveUp} onClick={() => game.reset()}>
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
