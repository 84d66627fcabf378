import type { JSX } from "preact";
import { solverDownload } from "../../engine/client";
import { t } from "../../i18n";

/** How far the solver's download has come. Before and after it, this shows `otherwise`. */
export function SolverDownload({ otherwise }: { otherwise?: string }): JSX.Element {
  const fraction = solverDownload.value;
  if (fraction === undefined) return <>{otherwise}</>;
  return (
    <label class="solver-download">
      {t().solve.downloading(Math.floor(100 * fraction))}
      <progress value={fraction} />
    </label>
  );
}
