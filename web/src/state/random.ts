/** Gives whole numbers from `low` to `high`. */
export type Dice = (low: number, high: number) => number;

/** The same seed gives the same numbers, so a large example can be stored as its seed. */
export function dice(seed: number = Math.random() * 2 ** 32): Dice {
  let state = seed >>> 0;
  return (low, high) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return low + Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * (high - low + 1));
  };
}
