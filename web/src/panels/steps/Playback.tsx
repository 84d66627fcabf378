import type { JSX } from "preact";
import type { ProblemId } from "../../engine/generated";
import { IconButton } from "../../ui/IconButton";
import { useKeys } from "../../ui/keys";
import type { Replay } from "./replay";
import { stepsTexts } from "./texts";
import "./Playback.css";

/** The slider over the whole search, and the buttons that move along it. */
export function Playback<P extends ProblemId>({
  replay,
  overLabel,
}: {
  replay: Replay<P>;
  overLabel: string;
}): JSX.Element {
  const steps = stepsTexts();
  const [index, last, playing] = [replay.index.value, replay.last.value, replay.playing.value];
  const improvements = replay.outline.value.value?.improvements ?? new Int32Array();
  const earlier = improvements.findLast((step) => step < index);
  const later = improvements.find((step) => step > index);
  const [atStart, atEnd] = [index === 0, index === last];

  const moves = {
    earlier: () => replay.seek(earlier),
    back: () => replay.seek(index - 1),
    play: () => replay.togglePlaying(),
    forward: () => replay.seek(index + 1),
    over: () => replay.seek(replay.step.value.value?.nextTrial),
    later: () => replay.seek(later),
    end: () => replay.seek(last),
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
        <IconButton
          icon="markBack"
          label={steps.earlier}
          disabled={earlier === undefined}
          shortcut="["
          onClick={moves.earlier}
        />
        <IconButton icon="back" label={steps.back} disabled={atStart} shortcut="," onClick={moves.back} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? steps.pause : steps.play}
          disabled={last === 0}
          shortcut="K"
          onClick={moves.play}
        />
        <IconButton icon="forward" label={steps.forward} disabled={atEnd} shortcut="." onClick={moves.forward} />
        <IconButton icon="over" label={overLabel} disabled={atEnd} shortcut="N" onClick={moves.over} />
        <IconButton
          icon="markForward"
          label={steps.later}
          disabled={later === undefined}
          shortcut="]"
          onClick={moves.later}
        />
        <IconButton icon="end" label={steps.end} disabled={atEnd} onClick={moves.end} />
      </div>
    </div>
  );
}
