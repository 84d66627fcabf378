import type { JSX } from "preact";
import type { Grid } from "../../engine/generated";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { Checker, Tried } from "./checker";
import { wordSlip } from "./FailureView";
import { CheckFault, PreparationView } from "./PreparationView";
import { checkTexts } from "./texts";

/** More than this would only slow the pane down. */
const mostShown = 20_000;

const shortened = (text: string): string =>
  text.length > mostShown ? `${text.slice(0, mostShown / 2)}\n…\n${text.slice(-mostShown / 2)}` : text;

/** What the program printed on the samples, or on one board. */
export function RunPane({ checker, gridOnScreen }: { checker: Checker; gridOnScreen: Grid }): JSX.Element | null {
  const texts = checkTexts();
  const request = checker.runRequest.value;
  if (!request) return null;
  const { value: news, fault, done } = checker.run.value ?? {};
  const titleOf = (index: number): string => (request.grid ? texts.thisBoard : texts.sample(index + 1));
  return (
    <section class="run-pane stack" data-testid="run-output" aria-label={texts.runOutput} aria-live="polite">
      {fault?.code === "noPlacement" ? (
        <p>{texts.noAnswer}</p>
      ) : (
        fault && <CheckFault fault={fault} retry={() => checker.startRun(request.grid)} />
      )}
      {news?.kind === "tried"
        ? news.runs.map((run, index) => <RunView {...run} title={titleOf(index)} />)
        : news && <PreparationView checker={checker} news={news} />}
      {news?.kind === "tried" && !done && <p>{texts.running(titleOf(news.runs.length))}</p>}
      {request.grid && request.grid !== gridOnScreen && <p class="note">{texts.boardChanged}</p>}
      {request.text !== checker.draft.text.value && <p class="note">{texts.outdated}</p>}
    </section>
  );
}

function RunView({ outcome, judged, beyond, title }: Tried["runs"][number] & { title: string }): JSX.Element {
  const { solve } = t();
  const texts = checkTexts();
  const right = judged.slip === "";
  const excused = !right && beyond.length > 0;
  const output = "output" in outcome ? outcome.output : "";
  const errors = `${"errors" in outcome ? outcome.errors : ""}${judged.slip === "exit" || judged.slip === "unsupported" ? "" : judged.result.error}`;
  const words = (): string => {
    if (right) return texts.right;
    if (excused)
      return `${solve.beyondClassic(beyond.map(({ of, min, max }) => solve.limits[of](min, max)))} ${texts.excused}`;
    return outcome.kind === "timedOut" ? texts.runStopped : wordSlip(judged);
  };
  return (
    <div>
      <p data-right={excused ? undefined : right}>
        {right && <Icon name="check" />} <b>{texts.expects(title, judged.trial.expected)}</b> {words()}
      </p>
      {output && (
        <pre class="output" data-label={texts.stdout}>
          {shortened(output)}
        </pre>
      )}
      {errors && (
        <pre class="output" data-label={texts.stderr}>
          {shortened(errors)}
        </pre>
      )}
    </div>
  );
}
