import type { JSX } from "preact";
import { t } from "../i18n";
import { activeProblem, problemIds } from "../state/view";
import { Export } from "../transfer/Export";
import { Import } from "../transfer/Import";
import { Share } from "../transfer/Share";
import { Segmented } from "../ui/Segmented";
import "./Header.css";

export function Header(): JSX.Element {
  return (
    <header class="header">
      <h1>Gridyard</h1>
      <Segmented
        label={t().app.problem}
        choices={problemIds}
        chosen={activeProblem.value}
        onChoose={(problem) => {
          activeProblem.value = problem;
        }}
        name={(problem) => t()[problem].name}
        testId="problem"
      />
      <div class="buttons">
        <Import />
        <Export />
        <Share label={t().transfer.share} testId="share" primary />
      </div>
    </header>
  );
}
