import { CHANNELS } from '../../state/channels';
import { sampleAt } from '../../state/results/sampling';
import { channelColour } from '../channelColour';
import { paintGMeter } from './gMeter';
import { CAPTION, type HudInput, type HudPanel, INK, type Pen, paintBar, shortened, write } from './panel';
import { type Readings, readingsAt } from './readings';

const FORCES = [
  { channel: 'vertical', label: 'Vert' },
  { channel: 'lateral', label: 'Lat' },
  { channel: 'longitudinal', label: 'Long' },
] as const;

/** The left and right edges of each column. */
const SPEED_X = [14, 122];
const FIGURES_X = [140, 246];
const FORCES_X = [342, 420];
const METER_X = 302;
const FULL_INTENSITY = 10;

function paintFigure(
  pen: Pen,
  [left, right]: number[],
  y: number,
  label: string,
  value: string,
  tint = INK.muted,
): void {
  write(pen, label, left, y, { ...CAPTION, colour: tint });
  write(pen, value, right, y, { sizePx: 14, align: 'right' });
}

function paintSpeed(pen: Pen, { view, units }: HudInput, { speedMps, manner }: Readings): void {
  const [left, right] = SPEED_X;
  if (manner) write(pen, manner.toUpperCase(), left, 42, { sizePx: 11, colour: channelColour('speed') });
  write(pen, units.number(speedMps, 'm/s', 0), right - 31, 78, { sizePx: 40, weight: 650, align: 'right' });
  write(pen, units.of('m/s').symbol, right, 78, { ...CAPTION, align: 'right' });
  paintBar(pen, channelColour('speed'), speedMps / Math.max(1, view.summary.maxSpeedMps), [left, 92, right - left, 4]);
}

function paintFigures(pen: Pen, { units }: HudInput, { heightM, airtimeS, isAirborne, intensity }: Readings): void {
  const [left, right] = FIGURES_X;
  paintFigure(pen, FIGURES_X, 47, 'Height', units.format(heightM, 'm'));
  paintFigure(pen, FIGURES_X, 66, 'Total air', `${airtimeS.toFixed(1)} s`);
  paintFigure(pen, FIGURES_X, 85, CHANNELS.intensity.label, intensity.toFixed(1));
  paintBar(pen, channelColour('intensity'), intensity / FULL_INTENSITY, [left, 92, right - left, 4]);
  if (isAirborne) write(pen, 'AIRTIME', right, 25, { sizePx: 11, colour: channelColour('vertical'), align: 'right' });
}

/** The element's name, speed, height, airtime, intensity and the g-meter. */
export const MAIN_PANEL: HudPanel = {
  label: 'Head-up display',
  corner: 'left',
  width: 434,
  height: 110,

  paint(pen, input) {
    const { view, design, units, timeS } = input;
    const readings = readingsAt(view, design, timeS);
    const title = { sizePx: 14 };
    write(pen, shortened(pen, readings.sectionName, 176, title), SPEED_X[0], 25, title);
    paintSpeed(pen, input, readings);
    paintFigures(pen, input, readings);
    paintGMeter(pen, view, timeS, METER_X, 13);
    for (const [index, { channel, label }] of FORCES.entries()) {
      const value = units.format(sampleAt(view.channels[channel], timeS), 'g', 1);
      paintFigure(pen, FORCES_X, 34 + 26 * index, label, value, channelColour(channel));
    }
  },

  describe({ view, design, units, timeS }) {
    const { sectionName, speedMps, manner, heightM } = readingsAt(view, design, timeS);
    const speed = units.format(speedMps, 'm/s') + (manner ? ` ${manner}` : '');
    const verticalG = units.format(sampleAt(view.channels.vertical, timeS), 'g', 1);
    return `${sectionName}, ${speed}, ${units.format(heightM, 'm')} high, ${verticalG}`;
  },
};
