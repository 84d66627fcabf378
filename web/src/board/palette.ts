import { computed, signal } from "@preact/signals";
import type { Face } from "./scene";

export type Rgb = readonly [number, number, number];

/** The style sheet's colours, for drawing where CSS does not reach. */
export interface Palette {
  token(name: string): Rgb;
  fill(face: Face, small: boolean): Rgb;
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const schemeChanges = signal(0);
darkScheme.addEventListener("change", () => schemeChanges.value++);

export const cssColour = (colour: Rgb): string => `rgb(${colour.join(",")})`;

export const palette = computed((): Palette => {
  schemeChanges.value; // read the tokens afresh for each scheme
  const style = getComputedStyle(document.documentElement);
  const known = new Map<string, Rgb>();
  const token = (name: string): Rgb => {
    const colour = known.get(name) ?? fromHex(style.getPropertyValue(`--${name}`).trim());
    known.set(name, colour);
    return colour;
  };
  const fill = ({ mark, heat = 0.8 }: Face, small: boolean): Rgb => {
    const base = token(`tone-${(small && mark.smallTone) || mark.tone}`);
    if (mark.tone !== "heat") return base;
    const hot = token("tone-hot");
    const mix = (channel: 0 | 1 | 2): number => Math.round(base[channel] + (hot[channel] - base[channel]) * heat);
    return [mix(0), mix(1), mix(2)];
  };
  return { token, fill };
});

function fromHex(hex: string): Rgb {
  const value = Number.parseInt(hex.length === 4 ? hex.slice(1).replace(/./g, "$&$&") : hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}
