import type { RideView } from '../../../shared/analysis';
import { clamp } from '../../../shared/core';
import { sampleAt } from '../../state/results/sampling';
import { channelColour } from '../channelColour';
import { fillRounded, INK, type Pen, write } from './panel';

/** The meter shows where the rider feels thrown: down into the seat, up out of it, or to a side. */
const RANGE_G = { lifted: -2, pressed: 5, sideways: 2 };
const PX_PER_G = { vertical: 12, lateral: 15 };
const TRAIL = { points: 14, spacingS: 0.05 };
const LABELLED_G = [0, 2, 4];

const HALF_WIDTH = RANGE_G.sideways * PX_PER_G.lateral;
const yOf = (verticalG: number): number =>
  (clamp(verticalG, RANGE_G.lifted, RANGE_G.pressed) - RANGE_G.lifted) * PX_PER_G.vertical;

/** A seat that pushes to the left leaves its rider feeling thrown to the right. */
function placeAt({ channels }: RideView, timeS: number): [x: number, y: number] {
  const lateralG = clamp(sampleAt(channels.lateral, timeS), -RANGE_G.sideways, RANGE_G.sideways);
  return [lateralG * PX_PER_G.lateral, yOf(sampleAt(channels.vertical, timeS))];
}

function paintScale(pen: Pen): void {
  const height = yOf(RANGE_G.pressed);
  fillRounded(pen, '#ffffff12', [-HALF_WIDTH, 0, 2 * HALF_WIDTH, height], 6);
  pen.fillStyle = INK.faint;
  pen.fillRect(-0.5, 0, 1, height);
  for (let verticalG = RANGE_G.lifted + 1; verticalG < RANGE_G.pressed; verticalG++) {
    const reach = verticalG === 0 ? HALF_WIDTH : 4;
    pen.fillRect(-reach, yOf(verticalG), 2 * reach, 1);
  }
  for (const verticalG of LABELLED_G) {
    write(pen, `${verticalG}`, -HALF_WIDTH - 4, yOf(verticalG) + 4, { sizePx: 9, colour: INK.muted, align: 'right' });
  }
}

/** A ball with a trail, about a centre line at `x`. */
export function paintGMeter(pen: Pen, view: RideView, timeS: number, x: number, y: number): void {
  pen.save();
  pen.translate(x, y);
  paintScale(pen);
  pen.beginPath();
  for (let point = 0; point < TRAIL.points; point++) pen.lineTo(...placeAt(view, timeS - point * TRAIL.spacingS));
  Object.assign(pen, { strokeStyle: channelColour('vertical'), lineWidth: 2.5, lineJoin: 'round', lineCap: 'round' });
  pen.stroke();
  const [ballX, ballY] = placeAt(view, timeS);
  fillRounded(pen, INK.plain, [ballX - 4.5, ballY - 4.5, 9, 9], 4.5);
  pen.restore();
}
