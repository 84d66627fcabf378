import type { JSX } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import type { Search } from "./search";

/** The clock and the Stop button, for a search that has lasted long enough to notice. */
export function SearchStatus<Input, T>({
  search,
  testId,
}: {
  search: Search<Input, T>;
  testId: string;
}): JSX.Element | null {
  const { done, value } = search.job.value;
  const paused = search.paused.value;
  if (done || value === undefined || search.elapsedMs.value === 0) return null;
  const seconds = (search.elapsedMs.value / 1000).toFixed(1);
  return (
    <div class="row">
      <small>{paused ? t().solve.stopped(seconds) : t().solve.searching(seconds)}</small>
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
