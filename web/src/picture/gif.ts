import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";

const mostColours = 63;
const leaveInPlace = 1;

/** An animated GIF in the making. A frame stores only the pixels that differ from the last, which keeps it small. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private shown: Uint32Array | undefined;

  add({ data, width, height }: ImageData, delay: number): void {
    const [pixels, before] = [new Uint32Array(data.buffer), this.shown];
    const changed = new Uint8Array(pixels.filter((pixel, at) => pixel !== before?.[at]).buffer);
    const palette = changed.length > 0 ? quantize(changed, mostColours) : [[0, 0, 0]];
    const colours = applyPalette(changed, palette);
    const transparentIndex = palette.length;
    const indexes = new Uint8Array(pixels.length).fill(transparentIndex);
    for (let at = 0, next = 0; at < pixels.length; at++) {
      if (pixels[at] !== before?.[at]) indexes[at] = colours[next++] ?? 0;
    }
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
