import type { JSX } from "preact";
import type { Fault } from "../../engine/fault";
import type { ProblemId } from "../../engine/generated";
import { t, wordFault } from "../../i18n";
import type { Workspace } from "../../state/workspace";
import { Announcement } from "../../ui/Announcement";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import type { Panel } from "../panel";
import type { Lesson } from "./lesson";
import { Playback } from "./Playback";
import { Replay, speed, speeds } from "./replay";
import { stepsTexts } from "./texts";
import "./StepsPanel.css";

export function stepsPanel<P extends ProblemId>(workspace: Workspace, lesson: Lesson<P>): Panel {
  const replay = new Replay(lesson.problem, workspace);
  const shown = replay.steady(() => replay.step.value.value);
  const words = lesson.texts;

  const tinyButton = (): JSX.Element => (
    <Button onClick={() => workspace.visit(lesson.tiny())}>{stepsTexts().tiny}</Button>
  );

  const faultOf = (): Fault | undefined => replay.outline.value.fault ?? replay.step.value.fault;

  function Lead(): JSX.Element {
    const fault = faultOf();
    if (fault) {
      const why = fault.code === "tooLongToWatch" ? words().tooLong(fault.detail.want) : wordFault(fault)(t());
      return <p class="sentence">{why}</p>;
    }
    const step = shown.value;
    const sentence = step ? lesson.sentence(step) : replay.outline.value.value ? "" : stepsTexts().counting;
    return (
      <>
        <Playback replay={replay} overLabel={words().over} />
        <p class="sentence">{sentence}</p>
        <Announcement text={replay.playing.value ? "" : sentence} />
      </>
    );
  }

  function Body(): JSX.Element {
    const steps = stepsTexts();
    const outline = replay.outline.value.value;
    const step = shown.value;
    const variant = replay.variant.value;
    const variantSwitch = <Switch label={words().variant} on={variant} onChange={(on) => replay.setVariant(on)} />;
    if (faultOf()) {
      return (
        <>
          <div class="row">{tinyButton()}</div>
          {variant && variantSwitch}
        </>
      );
    }

    const best = step && step.best >= 0 ? step.best : undefined;
    return (
      <>
        {outline && step?.kind === "end" && <p class="note">{words().comparison(outline)}</p>}
        <div class="row">
          <span>
            {steps.best}{" "}
            <b data-testid="step-best" data-value={best}>
              {best ?? "–"}
            </b>
          </span>
          <small>{outline && words().tried(step?.trials ?? 0, outline.trials)}</small>
        </div>
        <ol class="listing" aria-label={steps.code}>
          {lesson.code(variant).map(({ text, remark, current }) => (
            <li aria-current={step && current?.(step) ? "step" : undefined}>
              {text}
              {remark && <em>{steps.remarks[remark]}</em>}
            </li>
          ))}
        </ol>
        <h2 class="listing-title">{steps.stack}</h2>
        <ol class="listing" style={{ "--lines": Math.min(lesson.depth(), 8) }}>
          {step && lesson.stack(step).map((call) => <li>{call}</li>)}
        </ol>
        {lesson.extra?.(step)}
        <div class="row actions">
          <SpeedChoice />
          {tinyButton()}
        </div>
        {variantSwitch}
        {outline && lesson.variantNote(outline, variant)}
      </>
    );
  }

  return { scene: replay.steady(() => ({ ...lesson.scene(replay.step.value.value), unsolved: true })), Lead, Body };
}

function SpeedChoice(): JSX.Element {
  const steps = stepsTexts();
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    speed.value = Number(currentTarget.value);
  };
  return (
    <select aria-label={steps.speed} value={speed.value} onChange={choose}>
      {speeds.map((perSecond) => (
        <option value={perSecond}>{steps.perSecond(perSecond)}</option>
      ))}
    </select>
  );
}
