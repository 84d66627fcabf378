import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Face, Mark } from "../../../board/scene";
import type { Cell, CheckCoverage, CheckFigure, CheckFinding, Grid } from "../../../engine/generated";
import { Figure } from "../../../panels/check/FindingView";
import { indexOf } from "../../../state/grid";
import { numbersOf } from "../look";
import { Piece } from "../Piece";
import { type Reach, reachOf } from "./coverage";
import { texts } from "./texts";
import "./Drawing.css";

const added: Mark = { id: "added", name: () => texts().marks.added, tone: "accent" };
const subtracted: Mark = { id: "subtracted", name: () => texts().marks.subtracted, tone: "alarm" };
const reaches: readonly Reach[] = ["tried", "partly", "never"];

export function Drawing({ finding: { figure, pieces, cells } }: { finding: CheckFinding }): JSX.Element | null {
  if (!figure) return cells.length > 0 ? <Piece cells={cells} /> : null;
  return pieces.length > 0 ? <Orientations pieces={pieces} grid={figure.grid} /> : <Sum figure={figure} />;
}

function Sum({ figure: { grid, layers } }: { figure: CheckFigure }): JSX.Element {
  const marked = layers
    .filter(({ cells }) => cells.length > 0)
    .map(({ role, cells }): [Mark, readonly Cell[]] => [role === "added" ? added : subtracted, cells]);
  const look = numbersOf(grid, ...marked);
  const face = (index: number): Face => {
    const times = layers.flatMap(({ cells }) => cells).filter((cell) => indexOf(grid, cell) === index).length;
    return { ...look.face(index), note: times > 1 ? `×${times}` : undefined };
  };
  const legend = marked.length > 1 ? marked.map(([mark]) => ({ mark })) : [];
  return <Figure look={{ ...look, face }} legend={legend} caption={texts().figure} />;
}

/** All nineteen. Picking one shows where it is missed. */
function Orientations({ pieces, grid }: { pieces: readonly CheckCoverage[]; grid: Grid }): JSX.Element {
  const words = texts();
  const picked = useSignal<number | undefined>(undefined);
  const shown = pieces[picked.value ?? pieces.findIndex(({ missed }) => missed.length > 0)];
  return (
    <>
      <div class="orientations">
        {pieces.map((piece, index) => (
          <button
            type="button"
            data-reach={reachOf(piece)}
            disabled={piece.missed.length === 0}
            aria-pressed={piece === shown}
            aria-label={words.orientation(index + 1, words.reaches[reachOf(piece)])}
            onClick={() => {
              picked.value = index;
            }}
          >
            <Piece cells={piece.cells} />
          </button>
        ))}
      </div>
      <p class="note reaches">
        {reaches.map((reach) => (
          <span>
            <i data-reach={reach} /> {words.reaches[reach]}
          </span>
        ))}
      </p>
      {shown && <p class="note">{words.missedIn(shown.missed.length, shown.places)}</p>}
      <div class="placements">
        {shown?.missed.map((cells) => (
          <Placement grid={grid} cells={cells} />
        ))}
      </div>
    </>
  );
}

function Placement({ grid, cells }: { grid: Grid; cells: readonly Cell[] }): JSX.Element {
  const label = cells.map(({ row, col }) => `(${row + 1}, ${col + 1})`).join(" ");
  const covered = cells.map((cell) => indexOf(grid, cell));
  return (
    <svg
      role="img"
      aria-label={label}
      width={12 * grid.cols}
      height={12 * grid.rows}
      viewBox={`0 0 ${grid.cols} ${grid.rows}`}
    >
      {Array.from(grid.values, (_, index) => (
        <rect
          x={index % grid.cols}
          y={Math.floor(index / grid.cols)}
          width={0.88}
          height={0.88}
          rx={0.15}
          data-covered={covered.includes(index)}
        />
      ))}
    </svg>
  );
}
