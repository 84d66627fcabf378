import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../../board/scene";
import type { Cell, Grid } from "../../engine/generated";
import { job } from "../../engine/job";
import { t } from "../../i18n";
import type { Workspace } from "../../state/workspace";
import { Button } from "../../ui/Button";
import type { Panel } from "../panel";
import { Checker, type Choice, codeLanguage, codeLanguages, runnable } from "./checker";
import { checkTexts } from "./texts";
import { type ProblemTexts, VerdictView } from "./VerdictView";
import "./CheckPanel.css";

/** What one problem adds to Check code. */
export interface Showing<Detail> {
  readonly texts: () => ProblemTexts;
  /** Asks Go for whatever else it takes to draw a placement. */
  readonly detail: (grid: Grid, cells: readonly Cell[]) => Promise<Detail>;
  readonly scene: (grid: Grid, cells: readonly Cell[], detail: Detail | undefined) => Scene;
  /** A small picture of a shape that was missed. */
  readonly Shape?: (props: { cells: readonly Cell[] }) => JSX.Element;
}

export function checkPanel<Detail>(workspace: Workspace, showing: Showing<Detail>): Panel {
  const checker = new Checker(workspace);
  const trial = computed(() => {
    const verdict = checker.status.value?.value;
    return verdict && "failure" in verdict ? verdict.failure.trial : undefined;
  });
  const detail = job(
    () => trial.value,
    ({ grid, cells }, report: (detail: Detail) => void) => showing.detail(grid, cells).then(report),
  );
  // The failing board stands in for the visitor's own, until they change that one.
  const failureShows = signal(false);
  effect(() => {
    failureShows.value = trial.value !== undefined;
  });
  workspace.puzzle.subscribe(() => {
    failureShows.value = false;
  });
  const scene = computed(
    (): Scene =>
      trial.value && failureShows.value
        ? {
            ...showing.scene(trial.value.grid, trial.value.cells, detail.value.value),
            caption: () => checkTexts().caption,
          }
        : showing.scene(workspace.puzzle.value.grid, [], undefined),
  );

  function Lead(): JSX.Element {
    const check = checkTexts();
    const status = checker.status.value;
    const running = status !== undefined && !status.done;
    const inPage = runnable.value !== undefined;
    const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
      codeLanguage.value = currentTarget.value as Choice;
    };
    return (
      <div class="check stack">
        <select aria-label={check.language} data-testid="code-language" value={codeLanguage.value} onChange={choose}>
          {codeLanguages.map((choice) => (
            <option value={choice}>{check.languages[choice]}</option>
          ))}
        </select>
        {inPage ? <p class="goal">{check.goal}</p> : <PackSteps problem={workspace.problem} />}
        <textarea
          rows={inPage ? 10 : 5}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-label={inPage ? check.code : check.report}
          placeholder={inPage ? undefined : `${workspace.problem}-001: output 7`}
          data-testid="code"
          value={checker.text.value}
          onInput={(event) => checker.type(event.currentTarget.value)}
        />
        <div class="buttons">
          <Button primary testId="run-check" onClick={() => checker.start()}>
            {check.run}
          </Button>
          {running ? (
            <Button onClick={() => checker.stop()}>{t().solve.stop}</Button>
          ) : (
            inPage && <Button onClick={() => checker.start(workspace.puzzle.value.grid)}>{check.runOwn}</Button>
          )}
        </div>
        <VerdictView checker={checker} failureShows={failureShows} texts={showing.texts} Shape={showing.Shape} />
      </div>
    );
  }

  return { scene, Lead, Body };
}

function Body(): JSX.Element | undefined {
  return runnable.value && <p class="note">{checkTexts().privacy}</p>;
}

function PackSteps({ problem }: { problem: string }): JSX.Element {
  const { pack } = checkTexts();
  return (
    <ol class="pack-steps">
      <li>
        {codeLanguage.value === "python" && `${pack.noPython} `}
        <a href={PACK_URL} download="gridyard-tests.zip">
          {pack.download}
        </a>
      </li>
      <li>
        {pack.run}
        <pre>{`sh run.sh ${problem} ./a.out\n.\\run.ps1 ${problem} .\\a.exe`}</pre>
        {pack.java}
      </li>
      <li>{pack.paste}</li>
    </ol>
  );
}
