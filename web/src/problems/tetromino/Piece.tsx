import type { JSX } from "preact";
import type { Cell } from "../../engine/generated";
import "./Piece.css";

/** A small picture of some cells, centred wherever they lie on the board. */
export function Piece({ cells }: { cells: readonly Cell[] }): JSX.Element {
  const middle = (places: number[]): number => (Math.min(...places) + Math.max(...places) + 1) / 2;
  const [x, y] = [middle(cells.map(({ col }) => col)), middle(cells.map(({ row }) => row))];
  return (
    <svg class="piece" viewBox="-2 -2 4 4" aria-hidden="true">
      {cells.map(({ row, col }) => (
        <rect x={col - x + 0.05} y={row - y + 0.05} width={0.9} height={0.9} rx={0.2} />
      ))}
    </svg>
  );
}
