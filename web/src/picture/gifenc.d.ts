// The package's "browser" entry is CommonJS, and it has no types of its own.
declare module "gifenc/dist/gifenc.esm.js" {
  type Palette = number[][];

  interface FrameOptions {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function quantize(rgba: Uint8Array, mostColours: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
