// The structure under its loads.
import { phrase } from '../../core';
import { shownPercent } from '../limits/wording';
import { type AtPlace, defineRule, place } from './rule';

const share = (percent: number): string => `${shownPercent(percent)}%`;

export const LOAD_RULES = {
  'overloaded-support': defineRule<AtPlace & { isPlaced: boolean; buckles: boolean }>({
    title: 'Overloaded support',
    severity: 'error',
    message: (found) =>
      phrase`A beam of the support at ${place(found)}, carries ${share(found.value)} of its allowable ${found.buckles ? 'buckling load' : 'stress'}.`,
    hint: ({ isPlaced }) =>
      isPlaced
        ? 'Give the beam a stouter size or a brace, bring the footers under the load, or reset the support.'
        : 'No size that fits there is enough. Put the section’s supports closer, choose another type, or ease the forces.',
  }),
  'overloaded-track': defineRule<AtPlace>({
    title: 'Overloaded track',
    severity: 'error',
    message: (found) => phrase`The track at ${place(found)}, carries ${share(found.value)} of its allowable stress.`,
    hint: () => 'Add a support there, put the section’s supports closer, or ease the forces.',
  }),
};
