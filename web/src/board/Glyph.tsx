import type { JSX } from "preact";
import type { Glyph as Shape } from "./scene";

export function Glyph({ glyph }: { glyph: Shape }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyph.path} stroke-width={glyph.width} />
    </svg>
  );
}
