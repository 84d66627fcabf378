import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { reveal } from "../../board/camera";
import { clamp } from "../../board/layout";
import { ask, watch } from "../../engine/client";
import type { Asks, Outline, ProblemId } from "../../engine/generated";
import { type Job, job } from "../../engine/job";
import { type Steady, steadyWhile } from "../../engine/steady";
import { momentOf, setMoment } from "../../state/moment";
import type { Workspace } from "../../state/workspace";

export type StepOf<P extends ProblemId> = Asks[`${P}.step`]["result"];

/** In steps a second. */
export const speeds = [1, 2, 5, 20, 200, 5000, 50_000];
export const speed = signal(2);
const frameMs = 16;

/** The textbook method on one problem's board: its outline, the step on show, and the ways to move. */
export class Replay<P extends ProblemId> {
  readonly outline: ReadonlySignal<Job<Outline>>;
  readonly step: ReadonlySignal<Job<StepOf<P>>>;
  readonly steady: Steady;
  readonly playing = signal(false);
  readonly variant = computed(() => momentOf(this.workspace).variant);
  readonly last = computed(() => (this.outline.value.value?.steps ?? 1) - 1);
  readonly index = computed(() => Math.min(momentOf(this.workspace).step, this.last.value));

  constructor(
    problem: P,
    readonly workspace: Workspace,
  ) {
    const shown = computed(() => workspace.whileShown("steps"));
    const subject = computed(() => shown.value && { puzzle: shown.value, variant: this.variant.value });
    this.outline = job(
      () => subject.value,
      (input, report, abort) => watch(`${problem as ProblemId}.outline`, input, report, abort),
    );
    this.step = job(
      () => {
        const checkpoints = this.outline.value.value?.checkpoints;
        return subject.value && checkpoints && { ...subject.value, checkpoints, index: this.index.value };
      },
      (input, report, abort) => ask(`${problem}.step` as const, input, abort).then(report),
    );
    this.steady = steadyWhile(computed(() => !this.step.value.done && !this.step.value.value));

    effect(() => {
      subject.value; // playing stops when the board or the panel changes
      this.playing.value = false;
    });
    effect(() => this.scheduleNextStep());
    effect(() => {
      const step = this.step.value.value;
      if (step && step.kind !== "start") reveal((step.kind === "end" && step.bestCells[0]) || step.cell);
    });
  }

  /** Goes to a step, and stays there. */
  seek(step: number | undefined): void {
    this.playing.value = false;
    if (step !== undefined) this.moveTo(step);
  }

  togglePlaying(): void {
    if (!this.playing.value && this.index.value === this.last.value) this.moveTo(0);
    this.playing.value = !this.playing.value;
  }

  setVariant(variant: boolean): void {
    setMoment(this.workspace, { step: 0, variant });
  }

  private moveTo(step: number): void {
    setMoment(this.workspace, { step: clamp(step, 0, this.last.value), variant: this.variant.value });
  }

  /** Waits for each step to arrive, so that a slow machine plays more slowly and builds no backlog. */
  private scheduleNextStep(): (() => void) | undefined {
    if (!this.playing.value || !this.step.value.done) return undefined;
    const stride = Math.ceil((speed.value * frameMs) / 1000);
    const timer = setTimeout(
      () => {
        this.moveTo(this.index.value + stride);
        if (this.index.value === this.last.value) this.playing.value = false;
      },
      (1000 * stride) / speed.value,
    );
    return () => clearTimeout(timer);
  }
}
