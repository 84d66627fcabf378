// The boards of an import that held several.
import { computed, signal } from "@preact/signals";
import { watch } from "../engine/client";
import type { Answers, Grid, ProblemId } from "../engine/generated";
import { job } from "../engine/job";
import { activeProblem, showAnswer } from "../state/view";
import { workspaceOf } from "../state/workspace";

interface Batch {
  readonly problem: ProblemId;
  readonly boards: readonly Grid[];
}

/** `shown` is the workspace's board just after the choice, to tell when it has been edited since. */
export const lastBatch = signal<{ batch: Batch; chosen: number; shown: Grid } | undefined>(undefined);

export function chooseFromBatch(batch: Batch, chosen: number): void {
  const grid = batch.boards[chosen];
  if (!grid) return;
  const workspace = workspaceOf(batch.problem);
  workspace.edit({ kind: "replace", grid });
  if (batch.boards.length > 1) lastBatch.value = { batch, chosen, shown: workspace.puzzle.value.grid };
}

const wanted = computed(() => {
  const batch = lastBatch.value?.batch;
  return showAnswer.value && batch?.problem === activeProblem.value ? batch : undefined;
});
const k = computed(() => wanted.value && workspaceOf(wanted.value.problem).puzzle.value.k);

export const batchAnswers = job(
  () => wanted.value && { ...wanted.value, k: k.value ?? 0 },
  (input, report: (answers: Answers) => void, abort) => watch("answers", input, report, abort),
);
