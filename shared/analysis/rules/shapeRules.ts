// Sections that cannot be built, or that are shaped for a speed which the train no longer has.

import { type Phrase, phrase, quoted, sentences, speed } from '../../core';
import { defineRule, type InSection, type Rule, type RuleTraits } from './rule';

interface Unbuilt {
  problem: Phrase;
  endsTrack: boolean;
}

function unbuiltRule(hint: string, traits: Omit<RuleTraits, 'severity'>): Rule<Unbuilt> {
  return {
    ...traits,
    severity: 'error',
    isFixable: true,
    message: ({ problem }) => problem,
    hint: ({ endsTrack }) => (endsTrack ? `${hint} The track ends before it.` : hint),
  };
}

interface StaleSpeed extends InSection {
  savedMps: number;
  speedMps: number;
}

export const SHAPE_RULES = {
  geometry: unbuiltRule('Change or delete this section.', {
    title: 'A section cannot be built',
    ignoresSpeed: true,
    endsRide: true,
  }),
  'out-of-speed': unbuiltRule('Shorten or ease its curves, or give the train more speed before it.', {
    title: 'Runs out of speed',
    endsRide: true,
  }),
  pin: unbuiltRule('Mark more sections as slack, put a connector before the pin, or unpin it.', {
    title: 'Cannot meet the pin',
    ignoresSpeed: true,
  }),
  route: {
    ...unbuiltRule('Change the switch, or what is on its branch.', {
      title: 'The route is impossible',
      ignoresSpeed: true,
    }),
    isFixable: undefined,
  },
  'auto-bank': defineRule<StaleSpeed>({
    title: 'Banked for another speed',
    severity: 'warning',
    message: ({ section, savedMps, speedMps, value }) =>
      sentences(
        phrase`${quoted(section)} is auto-banked for ${speed(savedMps)}, and the train takes it at ${speed(speedMps)}.`,
        `Lateral force is ${value.toFixed(2)} g off its setting.`,
      ),
    hint: () => 'Re-bank it for the speed that the train has now.',
  }),
  'pin-speed': defineRule<StaleSpeed>({
    title: 'Shaped for another speed',
    severity: 'warning',
    message: ({ section, savedMps, speedMps, value }) =>
      sentences(
        phrase`The pin on ${quoted(section)} saved a speed of ${speed(savedMps)}, and the train passes it at ${speed(speedMps)}.`,
        `Force sections after it are up to about ${value.toFixed(1)} g off their curves.`,
      ),
    hint: () => 'Reshape the track for the speed that the train has now. That moves what follows the pin.',
  }),
};
