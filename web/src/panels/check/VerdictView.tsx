import { batch, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Cell, CheckMistakeKind, Trial } from "../../engine/generated";
import { t, wordFault } from "../../i18n";
import { activePanel, type PanelId, showAnswer } from "../../state/view";
import { copyBoardText } from "../../transfer/exporting";
import { Announcement } from "../../ui/Announcement";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import type { Checker } from "./checker";
import { checkTexts } from "./texts";
import type { Run, Verdict } from "./verdict";
import "./VerdictView.css";

export interface ProblemTexts {
  readonly mistakes: Partial<Record<CheckMistakeKind, string>>;
  readonly slowCauses: string;
}

interface Props {
  checker: Checker;
  failureShows: Signal<boolean>;
  texts: () => ProblemTexts;
  Shape: ((props: { cells: readonly Cell[] }) => JSX.Element) | undefined;
}

const starting: Verdict = { state: "running", phase: "testing", done: 0, all: 0 };

export function VerdictView(props: Props): JSX.Element {
  const check = checkTexts();
  const status = props.checker.status.value;
  const verdict = status && !status.fault ? (status.value ?? starting) : undefined;
  const trial = verdict && "failure" in verdict ? verdict.failure.trial : undefined;
  const fault = status?.fault && wordFault(status.fault, checkTexts)(t());
  const final = verdict && verdict.state !== "running" ? `${check.states[verdict.state]}. ${summaryOf(verdict)}` : "";
  return (
    <>
      <div
        class="verdict stack"
        hidden={!status}
        data-testid="verdict"
        data-state={verdict?.state}
        data-board={trial?.text}
        data-expected={trial?.expected}
      >
        {fault && <p class="error">{fault}</p>}
        {verdict && verdict.state !== "running" && <h2>{check.states[verdict.state]}</h2>}
        {verdict && <p>{summaryOf(verdict)}</p>}
        {verdict?.state === "running" && (
          <progress
            aria-label={summaryOf(verdict)}
            max={verdict.all || undefined}
            value={verdict.all ? verdict.done : undefined}
          />
        )}
        {verdict?.state === "slow" && verdict.boards > 0 && <p class="note">{props.texts().slowCauses}</p>}
        {verdict && "failure" in verdict && <Failure {...props} verdict={verdict} />}
        {verdict && props.checker.outdated.value && <p class="note">{check.outdated}</p>}
      </div>
      <Announcement text={fault ?? final} />
    </>
  );
}

function summaryOf(verdict: Verdict): string {
  const { app } = t();
  const check = checkTexts();
  const sizeOf = ({ grid }: Trial): string => app.size(grid.rows, grid.cols);
  switch (verdict.state) {
    case "running":
      return verdict.phase === "loading"
        ? check.loading(Math.round(100 * verdict.done))
        : verdict.phase === "shrinking"
          ? check.shrinking
          : check.testing(verdict.done + 1, verdict.all);
    case "passed": {
      const right = verdict.ownAnswer === undefined ? check.passed(verdict.boards) : check.passedOwn(verdict.ownAnswer);
      return verdict.slowestMs === undefined ? right : `${right} ${check.slowest(Math.ceil(verdict.slowestMs))}`;
    }
    case "slow":
      return check.slow(verdict.boards, sizeOf(verdict.trial), verdict.limitMs / 1000);
    default:
      return `${check.failsOn(sizeOf(verdict.failure.trial))} ${whatIsKnown(verdict.failure)}`;
  }
}

function whatIsKnown({ trial, result }: Run): string {
  const { known } = checkTexts();
  if (result.kind === "crashed") return known.crashed(result.line);
  if (result.kind !== "wrong") return "";
  if (result.value === undefined)
    return result.text === "" ? known.silent : result.extra ? known.extra : known.notANumber;
  if (result.value === trial.expected) return known.onlyExtra;
  return `${result.value < trial.expected ? known.low : known.high}${result.extra ? ` ${known.extra}` : ""}`;
}

function Failure({
  verdict,
  checker,
  failureShows,
  texts,
  Shape,
}: Props & { verdict: Extract<Verdict, { failure: Run }> }): JSX.Element {
  const { app } = t();
  const check = checkTexts();
  const { trial, result } = verdict.failure;
  const mistakes: ProblemTexts["mistakes"] = { ...check.mistakes, ...texts().mistakes };
  const openIn = (panel: PanelId): void =>
    batch(() => {
      checker.workspace.visit({ grid: trial.grid, k: checker.workspace.limits.classicK });
      activePanel.value = panel;
      showAnswer.value = true;
    });
  return (
    <>
      <dl class="comparison">
        <div>
          <dt>{check.expected}</dt>
          <dd>{trial.expected}</dd>
        </div>
        <div>
          <dt>{result.kind === "crashed" ? check.error : check.got}</dt>
          <dd data-long={result.kind !== "wrong" || result.text.length > 9}>
            {result.kind === "crashed" ? result.error.slice(0, 400) : result.kind === "wrong" && (result.text || "–")}
          </dd>
        </div>
      </dl>
      {verdict.findings.map(({ kind, shape }, index) => (
        <p key={kind} class="finding">
          {Shape && shape.length > 0 && <Shape cells={shape} />}
          <span>{(index === 0 ? check.behavesAs : check.orAs)(mistakes[kind] ?? kind)}</span>
        </p>
      ))}
      <div class="row actions">
        <Button onClick={() => copyBoardText(Promise.resolve(trial.text))}>{check.copyInput}</Button>
        <Button onClick={() => openIn("solve")}>{check.openIn(app.panels.solve)}</Button>
        <Button onClick={() => openIn("steps")}>{check.openIn(app.panels.steps)}</Button>
      </div>
      <Switch
        label={check.showFailure}
        on={failureShows.value}
        onChange={(on) => {
          failureShows.value = on;
        }}
      />
    </>
  );
}
