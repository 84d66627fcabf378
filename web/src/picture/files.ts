/** Safari on iOS makes no larger canvas. */
const mostPixels = 16_000_000;
const longestSide = 16_000;

export function svgFile(svg: SVGSVGElement): Blob {
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

export async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** No clipboard takes a GIF, but each takes HTML that holds one. */
export function imageTag(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`<img src="${reader.result}" alt="">`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function pngFile(svg: SVGSVGElement): Promise<Blob> {
  const image = await imageOf(svg);
  const { width, height } = image;
  const scale = Math.min(2, Math.sqrt(mostPixels / (width * height)), longestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
