import { GIFEncoder, nearestColorIndex, quantize } from "gifenc/dist/gifenc.esm.js";

const [exactColours, blendedColours] = [31, 32];
const leaveInPlace = 1;

/** An animated GIF in the making. A frame stores only the pixels that differ from the last, which keeps it small. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private shown: Uint32Array | undefined;

  add({ data, width, height }: ImageData, delay: number): void {
    const [pixels, before] = [new Uint32Array(data.buffer), this.shown];
    const changed = pixels.filter((pixel, at) => pixel !== before?.[at]);
    const { palette, indexOf } = paletteFor(changed);
    const transparentIndex = palette.length;
    const indexes = new Uint8Array(pixels.length).fill(transparentIndex);
    pixels.forEach((pixel, at) => {
      if (pixel !== before?.[at]) indexes[at] = indexOf.get(pixel) ?? 0;
    });
    this.encoder.writeFrame(indexes, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay,
      transparent: before !== undefined,
      transparentIndex,
      dispose: leaveInPlace,
    });
    this.shown = pixels;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: "image/gif" });
  }
}

/** The commonest colours stay exact, or what a frame paints over would leave a ghost on the background. */
function paletteFor(pixels: Uint32Array): { palette: number[][]; indexOf: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = Array.from(counts)
    .sort(([, a], [, b]) => b - a)
    .map(([pixel]) => pixel);
  const rgba = (list: number[]): Uint8Array => new Uint8Array(Uint32Array.from(list).buffer);
  const rgb = (pixel: number): number[] => Array.from(rgba([pixel]).subarray(0, 3));
  const rare = colours.slice(exactColours);
  const palette = [
    ...colours.slice(0, exactColours).map(rgb),
    ...(rare.length > 0 ? quantize(rgba(rare), blendedColours) : []),
  ];
  return { palette, indexOf: new Map(colours.map((pixel) => [pixel, nearestColorIndex(palette, rgb(pixel))])) };
}
