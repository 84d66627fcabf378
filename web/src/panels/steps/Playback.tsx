import type { JSX } from "preact";
import type { ProblemId } from "../../engine/generated";
import { n } from "../../i18n/format";
import { hasKeyboard } from "../../ui/device";
import { Icon, type IconName } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { NumberField } from "../../ui/NumberField";
import { Segmented } from "../../ui/Segmented";
import { type Replay, speed, speeds } from "./replay";
import { stepsTexts } from "./texts";
import "./Playback.css";

/** The slider over the whole search, and the controls that move along it. */
export function Playback<P extends ProblemId>({ replay }: { replay: Replay<P> }): JSX.Element {
  const steps = stepsTexts();
  const [index, last, playing] = [replay.index.value, replay.last.value, replay.playing.value];
  const improvements = replay.outline.value.value?.improvements ?? new Int32Array();
  const earlier = improvements.findLast((step) => step < index);
  const later = improvements.find((step) => step > index);

  const moves = {
    earlier: () => replay.seek(earlier),
    back: () => replay.seek(index - 1),
    play: () => replay.togglePlaying(),
    forward: () => replay.seek(index + 1),
    over: () => replay.seek(replay.step.value.value?.nextTrial),
    later: () => replay.seek(later ?? last),
  };
  useKeys({ "[": moves.earlier, ",": moves.back, k: moves.play, ".": moves.forward, n: moves.over, "]": moves.later });

  return (
    <div class="playback">
      <div class="timeline">
        <div aria-hidden="true">
          {Array.from(improvements, (step) => (
            <i key={step} style={{ left: `${(100 * step) / last}%` }} />
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={last}
          value={index}
          disabled={last === 0}
          aria-label={steps.slider}
          aria-valuetext={steps.position(index, last)}
          data-testid="step-slider"
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="playback-buttons">
        {button("back", steps.back, ",", moves.back, index === 0)}
        {button(playing ? "pause" : "play", playing ? steps.pause : steps.play, "K", moves.play, last === 0)}
        {button("forward", steps.forward, ".", moves.forward, index === last)}
        {button("end", later === undefined ? steps.end : steps.later, "]", moves.later, index === last)}
      </div>
      <div class="playback-settings">
        <span onFocusIn={() => replay.pause()}>
          <NumberField
            label={steps.step}
            value={index}
            min={0}
            max={last}
            onChange={(step) => replay.seek(step)}
            testId="step-number"
          />{" "}
          / {last > 0 ? n(last) : "…"}
        </span>
        <Segmented
          label={steps.speed}
          choices={speeds}
          chosen={speed.value}
          onChoose={(choice) => {
            speed.value = choice;
          }}
          name={(choice) => steps.speeds[choice]}
          testId="speed"
        />
      </div>
    </div>
  );
}

function button(icon: IconName, label: string, key: string, move: () => void, disabled: boolean): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      data-primary={key === "K"}
      title={hasKeyboard ? `${label} (${key})` : undefined}
      aria-keyshortcuts={hasKeyboard ? key : undefined}
      aria-disabled={disabled}
      onClick={disabled ? undefined : move}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
