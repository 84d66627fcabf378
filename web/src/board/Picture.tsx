import type { JSX, Ref } from "preact";
import { t } from "../i18n";
import { rulerStep, span, type Window } from "./layout";
import { cssColour, palette } from "./palette";
import type { Face, Glyph, Look, Mark } from "./scene";

interface Props {
  look: Look;
  window: Window;
  legend: readonly Mark[];
  svgRef?: Ref<SVGSVGElement>;
}

/** The patterns of tones.css, as paths. */
const patterns: Record<NonNullable<Mark["pattern"]>, Glyph> = {
  dot: { path: "M12 12h.01", width: 3.6 },
  tick: { path: "m10 12.2 1.4 1.4 2.7-3", width: 0.9 },
};

const font = "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif";
const [margin, labelSize, swatch, legendLine] = [16, 14, 20, 28];

function widthOf(text: string): number {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (context) context.font = `${labelSize}px ${font}`;
  return context?.measureText(text).width ?? 0;
}

/** Lays the legend's entries out in lines of at most `width`. */
function flow(marks: readonly Mark[], width: number): { mark: Mark; name: string; x: number; line: number }[] {
  let [x, line] = [0, 0];
  return marks.map((mark) => {
    const name = mark.name?.(t()) ?? "";
    // With room to spare, since whoever opens the file may have a wider font.
    const length = swatch + 6 + widthOf(name) * 1.1;
    if (x > 0 && x + length > width) [x, line] = [0, line + 1];
    const entry = { mark, name, x, line };
    x += length + 12;
    return entry;
  });
}

/** A block of the board as SVG that stands alone: it uses no style sheet. */
export function Picture({ look, window: { top, left, bottom, right }, legend, svgRef }: Props): JSX.Element {
  const colours = palette.value;
  const muted = cssColour(colours.token("muted"));
  const pitch = Math.max(bottom - top, right - left) > 24 ? Math.max(24, 12 * look.digits + 8) : 64;
  const origin = { x: margin + 9 * String(bottom).length + 4, y: margin + labelSize + 4 };
  const width = Math.max(origin.x + (right - left) * pitch + margin, legend.length > 0 ? 260 : 0);
  const legendTop = origin.y + (bottom - top) * pitch + 12;
  const entries = flow(legend, width - origin.x - margin);
  const height = legendTop + ((entries.at(-1)?.line ?? -1) + 1) * legendLine + 4;

  const cell = (face: Face, x: number, y: number, size: number): JSX.Element => {
    const { mark, text, note } = face;
    const glyph = mark.glyph ?? (mark.pattern && patterns[mark.pattern]);
    const ink = cssColour(colours.token(`tone-${mark.tone}-ink`));
    const gap = mark.joined ? -0.01 : 0.85;
    return (
      <g transform={`translate(${x} ${y}) scale(${size / 24})`}>
        <rect
          x={gap}
          y={gap}
          width={24 - 2 * gap}
          height={24 - 2 * gap}
          rx={mark.joined ? 0 : 3}
          fill={cssColour(colours.fill(face, false))}
        />
        {glyph && (
          <path
            d={glyph.path}
            fill="none"
            stroke={ink}
            stroke-width={glyph.width}
            stroke-linecap="round"
            stroke-linejoin="round"
          />
        )}
        {note && (
          <text x={3.6} y={5.4} fill={ink} font-size={4.5} font-weight={700}>
            {note}
          </text>
        )}
        {text && (
          <text
            x={12}
            y={12}
            dy=".35em"
            fill={ink}
            font-size={Math.min(10, 30 / look.digits)}
            font-weight={mark.joined ? 700 : 400}
          >
            {text}
          </text>
        )}
      </g>
    );
  };
  const numbered = (from: number, to: number, needed: number): number[] =>
    span(from, to).filter((index) => (index + 1) % rulerStep(pitch, needed) === 0);

  return (
    <svg
      ref={svgRef}
      role="img"
      aria-label={t().board.label(look.grid.rows, look.grid.cols)}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={font}
      font-size={labelSize}
      text-anchor="middle"
    >
      <rect width={width} height={height} fill={cssColour(colours.token("surface"))} />
      <g fill={muted}>
        {numbered(left, right, 10 * String(right).length + 2).map((col) => (
          <text x={origin.x + (col - left + 0.5) * pitch} y={origin.y - 5}>
            {col + 1}
          </text>
        ))}
        {span(top, bottom).map((row) => (
          <text x={origin.x - 5} y={origin.y + (row - top + 0.5) * pitch} dy=".35em" text-anchor="end">
            {row + 1}
          </text>
        ))}
      </g>
      {span(top, bottom).map((row) =>
        span(left, right).map((col) =>
          cell(
            look.face(row * look.grid.cols + col),
            origin.x + (col - left) * pitch,
            origin.y + (row - top) * pitch,
            pitch,
          ),
        ),
      )}
      {entries.map(({ mark, name, x, line }) => (
        <g transform={`translate(${Math.round(origin.x + x)} ${legendTop + line * legendLine})`}>
          {cell({ mark }, 0, 0, swatch)}
          <text x={swatch + 6} y={swatch / 2} dy=".35em" fill={muted} text-anchor="start">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
