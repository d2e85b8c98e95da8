import type { EnergyBudget } from '../../../shared/dynamics';
import { sampleAt } from '../../state/results/sampling';
import { channelColour } from '../channelColour';
import { CAPTION, type HudPanel, INK, paintBar, write } from './panel';

const BARS = [
  { column: 'kineticJ', label: 'Kinetic', colour: () => channelColour('speed') },
  { column: 'potentialJ', label: 'Potential', colour: () => '#b9a5ff' },
  { column: 'lostJ', label: 'Lost', colour: () => INK.muted },
] as const;

const startingJ = ({ kineticJ, potentialJ }: EnergyBudget): number => kineticJ[0] + potentialJ[0];

/** All that the train ever has: what it starts with, and what it is given on the way. */
const totalJ = (energy: EnergyBudget): number => Math.max(1, startingJ(energy) + (energy.suppliedJ.at(-1) ?? 0));

/** The unit is chosen for the whole ride, so that it does not change on the way. */
function formatted(energy: EnergyBudget, energyJ: number): string {
  return totalJ(energy) < 1e6 ? `${(energyJ / 1e3).toFixed(0)} kJ` : `${(energyJ / 1e6).toFixed(2)} MJ`;
}

const formatAt = (energy: EnergyBudget, column: keyof EnergyBudget, timeS: number): string =>
  formatted(energy, sampleAt(energy[column], timeS));

export const ENERGY_BARS: HudPanel = {
  label: 'Energy',
  corner: 'right',
  width: 290,
  height: 110,

  paint(pen, { view: { energy }, timeS }) {
    write(pen, 'Energy', 14, 25, { sizePx: 14 });
    const sources = `${formatted(energy, startingJ(energy))} at start, ${formatAt(energy, 'suppliedJ', timeS)} put in`;
    write(pen, sources, 276, 25, { ...CAPTION, align: 'right' });
    for (const [index, { column, label, colour }] of BARS.entries()) {
      const y = 50 + 22 * index;
      write(pen, label, 14, y, CAPTION);
      paintBar(pen, colour(), sampleAt(energy[column], timeS) / totalJ(energy), [70, y - 8, 140, 8]);
      write(pen, formatAt(energy, column, timeS), 276, y, { sizePx: 13, align: 'right' });
    }
  },

  describe: ({ view, timeS }) =>
    BARS.map(({ column, label }) => `${label} ${formatAt(view.energy, column, timeS)}`).join(', '),
};
