import type { JSX } from "preact";
import type { LabScore } from "../../engine/generated";
import { labTexts } from "./texts";
import { workspace } from "./workspace";
import "./WallsChart.css";

const plot = { width: 320, height: 96, left: 36, right: 12, top: 8, bottom: 20 };

const isProved = ({ safe, bound }: LabScore): boolean => safe === bound;
const setK = (k: number): void => workspace.edit({ kind: "setK", k });

/** The best safe count for each number of walls up to K. */
export function WallsChart({ scores }: { scores: readonly LabScore[] }): JSX.Element {
  const { chart } = labTexts();
  const k = scores.length - 1;
  const most = Math.max(1, ...scores.map(({ safe }) => safe));
  const pitch = (plot.width - plot.left - plot.right) / Math.max(k, 1);
  const floor = plot.height - plot.bottom;
  const x = (walls: number): number => plot.left + walls * pitch;
  const y = (safe: number): number => floor - ((floor - plot.top) * safe) / most;
  const label = (score: LabScore, walls: number): string => chart.point(walls, score.safe, isProved(score));
  const labelEvery = k <= 12 ? 1 : k <= 24 ? 2 : 8;

  return (
    <div class="walls-chart">
      <small>
        {chart.title}
        <span aria-hidden="true">
          <i data-proved="true" /> {chart.proved} <i /> {chart.found}
        </span>
      </small>
      {/* The list below is its equivalent for the keyboard and for screen readers. */}
      <svg viewBox={`0 0 ${plot.width} ${plot.height}`} aria-hidden="true">
        {(k < 0 ? [] : [0, most]).map((safe) => (
          <g key={safe}>
            <line x1={plot.left} x2={plot.width - plot.right} y1={y(safe)} y2={y(safe)} />
            <text x={plot.left - 8} y={y(safe) + 4} text-anchor="end">
              {safe}
            </text>
          </g>
        ))}
        <polyline points={scores.map(({ safe }, walls) => `${x(walls)},${y(safe)}`).join(" ")} />
        {scores.map((score, walls) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the list has a button for each point
          <g key={walls} class="point" data-walls={walls} data-proved={isProved(score)} onClick={() => setK(walls)}>
            <title>{label(score, walls)}</title>
            <rect x={x(walls) - pitch / 2} width={pitch} height={plot.height} />
            <circle cx={x(walls)} cy={y(score.safe)} r={Math.min(4, pitch / 2.4)} />
            {walls % labelEvery === 0 && (
              <text x={x(walls)} y={plot.height - 3} text-anchor="middle">
                {walls}
              </text>
            )}
          </g>
        ))}
      </svg>
      <details>
        <summary>{chart.asList}</summary>
        <ul class="menu">
          {scores.map((score, walls) => (
            <li key={walls}>
              <button type="button" onClick={() => setK(walls)}>
                {label(score, walls)}
              </button>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
