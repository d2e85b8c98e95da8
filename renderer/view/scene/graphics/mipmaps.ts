// A texture's smaller copies. With no GPU, WebGL takes a tenth of a second to make them, far longer than this.

/** Four bytes a pixel. Each side is a power of two. */
export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

/** Each pixel is the mean of four. A side that is down to one pixel stays so. */
function halved({ data, width, height }: Pixels): Pixels {
  const [halfWidth, halfHeight] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const means = new Uint8ClampedArray(4 * halfWidth * halfHeight);
  const toRight = width > 1 ? 4 : 0;
  const toBelow = height > 1 ? 4 * width : 0;
  for (let pixel = 0; pixel < halfWidth * halfHeight; pixel++) {
    const corner = 8 * (Math.floor(pixel / halfWidth) * width + (pixel % halfWidth));
    for (let channel = 0; channel < 4; channel++) {
      const at = corner + channel;
      means[4 * pixel + channel] =
        (data[at] + data[at + toRight] + data[at + toBelow] + data[at + toBelow + toRight]) / 4;
    }
  }
  return { data: means, width: halfWidth, height: halfHeight };
}

/** From the picture itself down to a single pixel. */
export function mipmapsOf(picture: Pixels): Pixels[] {
  const isSinglePixel = picture.width === 1 && picture.height === 1;
  return isSinglePixel ? [picture] : [picture, ...mipmapsOf(halved(picture))];
}
