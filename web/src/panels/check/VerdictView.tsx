import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { CheckFailure, CheckSpeed, CheckVerdict } from "../../engine/generated";
import { t } from "../../i18n";
import { Announcement } from "../../ui/Announcement";
import type { Checked, Checker, Preparation, Tried } from "./checker";
import { FailureView, wordSlip } from "./FailureView";
import { CheckFault, OtherLanguage, PreparationView, Progress, ToThePack } from "./PreparationView";
import type { ProblemWords } from "./problem";
import { checkTexts } from "./texts";
import "./VerdictView.css";

type News = Preparation | Checked | Tried | undefined;

/** The failure that has a board worth showing. */
export function failureOf(news: News): CheckFailure | undefined {
  const failure = news?.kind === "checked" ? news.verdict.failure : null;
  return failure && failure.slip !== "time" && failure.slip !== "unsupported" ? failure : undefined;
}

export function faultyLineOf(news: News): number | undefined {
  if (news?.kind === "checked") return news.verdict.failure?.result.line || undefined;
  if (news?.kind === "tried") return news.runs.map(({ judged }) => judged.result.line).find(Boolean);
  return news?.kind === "loading" ? undefined : news?.line;
}

/** The page contract's state and cause. */
function contractOf(news: Preparation | Checked | undefined): { state: CheckVerdict["state"]; cause?: string } {
  if (news?.kind === "notCompiled") return { state: "crashed", cause: "compile" };
  if (news?.kind !== "checked") return { state: news?.kind === "unsupported" ? "unsupported" : "running" };
  const { state, failure } = news.verdict;
  return { state, cause: state === "crashed" ? "error" : state === "slow" ? failure?.slip : undefined };
}

export interface VerdictProps {
  checker: Checker;
  problem: ProblemWords;
  failureShows: Signal<boolean>;
}

export function VerdictView(props: VerdictProps): JSX.Element {
  const { checker } = props;
  const texts = checkTexts();
  const status = checker.check.value;
  const news = status?.value;
  const { state, cause } = status && !status.fault ? contractOf(news) : { state: undefined, cause: undefined };
  const trial = failureOf(news)?.trial;
  const title =
    state && state !== "running" && texts.titles[cause === "compile" || cause === "endless" ? cause : state];
  const outdated = title && checker.checkRequest.value?.text !== checker.draft.text.value;
  return (
    <>
      <div
        class="verdict stack"
        hidden={!status}
        data-testid="verdict"
        data-state={status?.done ? (state === "running" ? undefined : state) : state && "running"}
        data-cause={cause}
        data-line={faultyLineOf(news)}
        data-board={trial?.text}
        data-expected={trial?.expected}
      >
        {status?.fault && <CheckFault fault={status.fault} retry={() => checker.startCheck()} />}
        {outdated && <p class="note">{texts.outdated}</p>}
        {title && <h2 data-state={outdated ? "outdated" : state}>{title}</h2>}
        {news?.kind === "checked" ? (
          <Judged {...props} {...news} />
        ) : (
          news && <PreparationView checker={checker} news={news} />
        )}
      </div>
      <Announcement
        text={title && news?.kind === "checked" ? `${title}. ${summaryOf(news.verdict, checker)}` : title || ""}
      />
    </>
  );
}

function summaryOf({ state, phase, done, all, right, unrun, failure }: CheckVerdict, checker: Checker): string {
  const texts = checkTexts();
  if (failure?.slip === "time")
    return texts.late(right, t().app.size(failure.trial.grid.rows, failure.trial.grid.cols));
  if (failure) return wordSlip(failure);
  if (state === "running" && !checker.busy.value) return texts.stopped(right, phase === "shrinking");
  if (state === "running") return texts.phases[phase]({ done, all, right });
  if (unrun === 0) return texts.passed(right);
  return checker.checkRequest.value?.language ? texts.passedSome(right, unrun) : texts.passedOldPack(right, unrun);
}

function Judged({ verdict, remarks, ...props }: VerdictProps & Checked): JSX.Element {
  const { checker, problem } = props;
  const texts = checkTexts();
  const { state, failure, speed, done, all } = verdict;
  const language = checker.checkRequest.value?.language;
  const summary = summaryOf(verdict, checker);
  return (
    <>
      <p>{summary}</p>
      {verdict.retry && (
        <p data-testid="retry" data-retry={verdict.retry}>
          {texts.retries[verdict.retry]}
        </p>
      )}
      {failure?.slip === "stack" && language && <p class="note">{language.texts().stack}</p>}
      {state === "unsupported" && <ToThePack />}
      {state === "crashed" && <OtherLanguage checker={checker} />}
      {failureOf({ kind: "checked", verdict, remarks }) && <FailureView {...props} verdict={verdict} />}
      {state === "running" && checker.busy.value && (
        <Progress label={summary} fraction={all > 0 ? done / all : undefined} />
      )}
      {verdict.phase === "explaining" && checker.busy.value && <p class="note">{texts.phases.explaining(verdict)}</p>}
      {speed && <p>{wordSpeed(speed)}</p>}
      {(speed?.worthAdvice || failure?.slip === "time") && (
        <div class="note">
          {texts.maybeSlowBy}
          <ul>
            {problem.texts().slowCauses.map((cause) => (
              <li>{cause}</li>
            ))}
          </ul>
        </div>
      )}
      {remarks.map(({ kind, what, line }) => (
        <p class="remark">{texts.onLine(line, language?.texts().remarks[kind]?.(what) ?? what)}</p>
      ))}
    </>
  );
}

function wordSpeed({ rows, cols, micros, textbookMicros, unfinished }: CheckSpeed): string {
  const texts = checkTexts();
  const ratio = micros / textbookMicros;
  const size = t().app.size(rows, cols);
  return unfinished
    ? texts.speedOver(Math.floor(ratio), size)
    : texts.speed(ratio < 0.1 ? ratio.toPrecision(1) : ratio.toFixed(1), size);
}
