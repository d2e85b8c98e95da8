let pen: OffscreenCanvasRenderingContext2D | null = null;

/** In the body's font. To measure an element would lay out the page in every frame of a drag. */
export function textWidthPx(text: string): number {
  pen ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!pen) return 0;
  pen.font = '600 12.5px "Inter Variable", system-ui, sans-serif';
  return pen.measureText(text).width;
}
