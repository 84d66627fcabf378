import type { ProblemId } from "../../engine/generated";
import { t, wordFault } from "../../i18n";
import { placeOf } from "../../state/grid";
import { isProved } from "../solve/Answer";
import type { Game } from "./game";
import { playTexts } from "./texts";

/** The one thing most worth telling the player now. */
export function commentOn<P extends ProblemId>(game: Game<P>): string {
  const play = playTexts();
  const { objections, left } = game.rules.texts();
  const { gaveUp, wantsHint } = game.attempt.value;
  const judgement = game.position.value?.judgement;
  const hint = game.hint.value;
  const unproved = game.best.value !== undefined && !isProved(game.best.value);
  const fault = game.judging.value.fault ?? hint.fault ?? game.rules.search().fault;

  if (fault) return wordFault(fault)(t());
  if (gaveUp) return unproved ? play.gaveUpUnproved : play.gaveUp;
  if (!judgement) return t().app.loading;
  const objection = objections[judgement.objection];
  if (objection && !wantsHint) return objection;
  if (judgement.standing === "won" || judgement.standing === "matched") return play[judgement.standing];
  if (hint.value) {
    const words = play.hinted(placeOf(hint.value.cell), hint.value.stray.map(placeOf));
    return unproved ? `${words} ${play.hintUnproved}` : words;
  }
  if (wantsHint && !hint.done) return play.thinking;
  return judgement.standing === "short" ? play.short(judgement.gap) : left(judgement.left);
}
