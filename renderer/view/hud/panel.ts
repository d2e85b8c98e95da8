// The head-up display is painted on canvases, so that the screen and an export show the very same thing.

import type { RideView } from '../../../shared/analysis';
import type { Units } from '../../../shared/core';
import { clamp } from '../../../shared/core';
import type { Design } from '../../../shared/design';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface HudInput {
  view: RideView;
  design: Design;
  units: Units;
  timeS: number;
}

/** Sizes are in the panel's own pixels, with y down from its top left corner. */
export interface HudPanel {
  label: string;
  corner: 'left' | 'right';
  width: number;
  height: number;
  paint(pen: Pen, input: HudInput): void;
  /** The same readings in words, for screen readers. */
  describe(input: HudInput): string;
}

export const INK = { plain: '#fff', muted: '#c3cad6', faint: '#ffffff2e', backing: '#0e1116cc' };

export interface Lettering {
  sizePx: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
}

export const CAPTION: Lettering = { sizePx: 11, weight: 500, colour: INK.muted };

function setLettering(pen: Pen, { sizePx, weight = 600, colour = INK.plain, align = 'left' }: Lettering): void {
  pen.font = `${weight} ${sizePx}px "Inter Variable", sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = align;
}

export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  setLettering(pen, lettering);
  pen.fillText(text, x, y);
}

/** As much of a text as fits a width, with an ellipsis for the rest. */
export function shortened(pen: Pen, text: string, width: number, lettering: Lettering): string {
  setLettering(pen, lettering);
  if (pen.measureText(text).width <= width) return text;
  const letters = [...text];
  while (letters.length > 0 && pen.measureText(`${letters.join('')}…`).width > width) letters.pop();
  return `${letters.join('')}…`;
}

export function fillRounded(pen: Pen, colour: string, box: [number, number, number, number], radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

export function paintBar(pen: Pen, colour: string, share: number, box: [number, number, number, number]): void {
  const [x, y, width, height] = box;
  fillRounded(pen, INK.faint, box, height / 2);
  fillRounded(pen, colour, [x, y, width * clamp(share, 0, 1), height], height / 2);
}

/** Paints a panel with its top left corner at a place on the canvas. */
export function paintPanel(pen: Pen, panel: HudPanel, input: HudInput, scale: number, x = 0, y = 0): void {
  pen.save();
  pen.setTransform(scale, 0, 0, scale, x, y);
  fillRounded(pen, INK.backing, [0, 0, panel.width, panel.height], 12);
  panel.paint(pen, input);
  pen.restore();
}
