import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../board/scene";
import type { ProblemId } from "../engine/generated";
import { language, languages, nameOfLanguage, t } from "../i18n";
import { problems } from "../problems";
import { message } from "../state/message";
import { activeProblem, problemIds } from "../state/view";
import { Export } from "../transfer/Export";
import { Import } from "../transfer/Import";
import { Share } from "../transfer/Share";
import { Segmented } from "../ui/Segmented";
import "./Header.css";

/** The message goes here rather than on every change of problem, since an import may bring both at once. */
function switchProblem(problem: ProblemId): void {
  if (problem !== activeProblem.value) message.value = undefined;
  activeProblem.value = problem;
}

export function Header({ scene }: { scene: ReadonlySignal<Scene> }): JSX.Element {
  const other = languages.find((one) => one !== language.value) ?? language.value;
  const switchLanguage = (): void => {
    language.value = other;
  };
  return (
    <header class="header">
      <h1>Gridyard</h1>
      <Segmented
        label={t().app.problem}
        choices={problemIds}
        chosen={activeProblem.value}
        onChoose={switchProblem}
        name={(problem) => t()[problem].name}
        testId="problem"
      />
      <button type="button" class="language" lang={other} onClick={switchLanguage}>
        {nameOfLanguage(other)}
      </button>
      <div class="buttons">
        <Import looks={(problem, grid) => problems[problem].look(grid)} />
        <Export scene={scene} />
        <Share label={t().transfer.share} testId="share" primary />
      </div>
    </header>
  );
}
