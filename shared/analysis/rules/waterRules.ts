// Boats, channels and lakes.

import { phrase, quoted } from '../../core';
import { type AtPlace, defineRule, depth, type InSection, place } from './rule';

export const WATER_RULES = {
  'no-boat': defineRule<InSection>({
    title: 'The cars cannot float',
    severity: 'error',
    message: ({ section }) =>
      `${quoted(section)} has no rails, and these cars cannot float. They are run as if it had.`,
    hint: () => 'Make the cars boats in the Train tab, or remove the channel.',
  }),
  submerged: defineRule<InSection>({
    title: 'Under water',
    severity: 'error',
    isFixable: true,
    message: ({ section, value }) =>
      phrase`${quoted(section)} runs ${depth(value)} under water, and these cars are not boats.`,
    hint: () => 'Raise the track, or lower the lake.',
  }),
  swamped: defineRule<AtPlace>({
    title: 'The boat is swamped',
    severity: 'error',
    isFixable: true,
    message: (swamping) => phrase`Water comes over the side of the boat at ${place(swamping)}.`,
    hint: () => 'Raise the rails or lower the lake. Afloat, lighten the boat, spread its riders, or turn more slowly.',
  }),
  'channel-tilt': defineRule<InSection>({
    title: 'Channel is not level',
    severity: 'error',
    isFixable: true,
    message: ({ section, value }) =>
      `The channel in ${quoted(section)} slopes or banks by ${Math.round(value)}°, and would not hold water.`,
    hint: () => 'Level the track before the channel begins.',
  }),
  'channel-level': defineRule<InSection & { lakeIs: 'high' | 'low' }>({
    title: 'Lake and channel differ in level',
    severity: 'warning',
    isFixable: true,
    message: ({ section, lakeIs, value }) =>
      phrase`The lake is ${depth(value)} too ${lakeIs} for the channel in ${quoted(section)}.`,
    hint: () => 'Select the channel, and fit the lake to it.',
  }),
};
