import type { JSX } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import type { Search } from "./search";

interface Props<Input, T> {
  search: Search<Input, T>;
  testId: string;
  /** The answer is proved, and only the chart is still being worked on. */
  charting?: boolean;
}

/** The clock and the Stop button, for a search that has lasted long enough to notice. */
export function SearchStatus<Input, T>({ search, testId, charting }: Props<Input, T>): JSX.Element | null {
  const { done, value } = search.job.value;
  const paused = search.paused.value;
  if (done || value === undefined || search.elapsedMs.value === 0) return null;
  const seconds = (search.elapsedMs.value / 1000).toFixed(1);
  const { solve } = t();
  const running = charting ? solve.charting : solve.searching(seconds);
  const resting = charting ? solve.chartStopped : search.tired ? solve.paused(seconds) : solve.stopped(seconds);
  return (
    <div class="row">
      <small>{paused ? resting : running}</small>
      <Button
        testId={paused ? undefined : testId}
        onClick={() => {
          search.paused.value = !paused;
        }}
      >
        {paused ? t().solve.goOn : t().solve.stop}
      </Button>
    </div>
  );
}
