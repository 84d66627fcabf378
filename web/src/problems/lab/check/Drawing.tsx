import type { JSX } from "preact";
import type { Face, Mark } from "../../../board/scene";
import type { CheckFinding, CheckRole } from "../../../engine/generated";
import { Figure } from "../../../panels/check/FindingView";
import { indexSet } from "../../../state/grid";
import { drawnMark, marks } from "../look";
import { texts } from "./texts";

const byRole: Partial<Record<CheckRole, Mark>> = {
  built: { ...marks.own, name: () => texts().marks.built },
  infected: marks.infected,
  counted: { ...marks.safe, name: () => texts().marks.counted },
};
const barredSign = "✕";
const barredKey: Face = { mark: { ...marks.empty, name: () => texts().marks.barred }, text: barredSign };

/** The walls and the spread as the program has them, with its safe cells numbered. */
export function Drawing({ finding: { figure } }: { finding: CheckFinding }): JSX.Element | null {
  if (!figure) return null;
  const { grid } = figure;
  const layers = figure.layers.map(({ role, cells }) => ({ role, indexes: [...indexSet(grid, cells)] }));
  const inLayer = (wanted: CheckRole): number[] => layers.find(({ role }) => role === wanted)?.indexes ?? [];
  const face = (index: number): Face => {
    const role = layers.find(({ indexes }) => indexes.includes(index))?.role;
    const mark = (role && byRole[role]) ?? drawnMark(grid.values[index]);
    const count = inLayer("counted").indexOf(index) + 1;
    const note = count > 0 ? String(count) : undefined;
    if (!inLayer("barred").includes(index)) return { mark, note };
    return { mark: { ...mark, pattern: undefined }, note, text: barredSign };
  };
  const legend = layers
    .filter(({ indexes }) => indexes.length > 0)
    .map(({ role }) => (byRole[role] ? { mark: byRole[role] } : barredKey));
  return <Figure look={{ grid, face, digits: 1 }} legend={legend} caption={texts().figure(figure.output)} />;
}
