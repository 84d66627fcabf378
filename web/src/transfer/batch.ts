// The answers to the boards of an import that held several.
import { computed } from "@preact/signals";
import { watch } from "../engine/client";
import type { Answers } from "../engine/generated";
import { job } from "../engine/job";
import { activeProblem, showAnswer } from "../state/view";
import { workspaceOf } from "../state/workspace";

const boards = computed(() => {
  const all = workspaceOf(activeProblem.value).boards.value;
  return showAnswer.value && all.length > 1 ? all : undefined;
});
const k = computed(() => workspaceOf(activeProblem.value).puzzle.value.k);

export const batchAnswers = job(
  () => boards.value && { problem: activeProblem.value, boards: boards.value, k: k.value },
  (input, report: (answers: Answers) => void, abort) => watch("answers", input, report, abort),
);
