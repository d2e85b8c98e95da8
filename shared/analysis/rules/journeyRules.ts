// A train that does not get round, or does not stop at the end.

import { type Phrase, phrase, quoted, speed } from '../../core';
import { type AtPlace, defineRule, depth, type InSection, type Measure, place } from './rule';

/** For a boat that has been in the water: the conveyor that it has taken since, if any. */
export interface AfterWater {
  conveyor: string | null;
}

interface Stall extends AtPlace {
  /** The speed that it lacks there. The height that it lacks is the value. */
  lackMps: number;
  afterWater: AfterWater | null;
}

const lack = ({ value, lackMps }: Stall & Measure): Phrase =>
  phrase`It is ${depth(value)} of height short, or ${speed(lackMps)} at that spot.`;

/** Water takes nearly all of a boat's speed, so a taller lift before it would not help. */
export const conveyorHint = ({ conveyor }: AfterWater): string =>
  conveyor === null
    ? 'Lift the boat out of the water with a Conveyor, from the palette’s Water and spin tab.'
    : `Make ${quoted(conveyor)} taller, or add another Conveyor before this part.`;

export const JOURNEY_RULES = {
  rollback: defineRule<Stall>({
    title: 'Stalls and rolls back',
    severity: 'error',
    valueWord: 'short',
    isFixable: true,
    endsRide: true,
    message: (stall) => phrase`The train stalls at ${place(stall)}, and rolls back. ${lack(stall)}`,
    hint: ({ afterWater }) =>
      afterWater ? conveyorHint(afterWater) : 'Lower this part, or give the train more speed before it.',
  }),
  stall: defineRule<Stall | (AtPlace & { isAfloat: true })>({
    title: 'Stalls',
    severity: 'error',
    valueWord: 'short',
    isFixable: true,
    endsRide: true,
    message: (stall) =>
      'isAfloat' in stall
        ? phrase`The boat is stuck in the water at ${place(stall)}.`
        : phrase`The train comes to rest at ${place(stall)}. ${lack(stall)}`,
    hint(stall) {
      if ('isAfloat' in stall)
        return 'Lift it out with a Conveyor, or carry it on in a Channel. Both are in the palette’s Water and spin tab.';
      return stall.afterWater
        ? conveyorHint(stall.afterWater)
        : 'Lower this part, or add a lift, a launch or a slope before it.';
    },
  }),
  shuttle: defineRule<Stall>({
    title: 'Turns back',
    severity: 'warning',
    valueWord: 'short',
    message: (stall) => phrase`The train turns back at ${place(stall)}, and returns to the station. ${lack(stall)}`,
    hint: () => 'For a shuttle, set the station’s turn-backs.',
  }),
  held: defineRule<AtPlace>({
    title: 'Held here',
    severity: 'error',
    endsRide: true,
    message: (held) => phrase`The train is held at ${place(held)}, and is never released.`,
    hint: () => 'Give the brake a release speed above 0, and drive tyres.',
  }),
  'ran-off-end': defineRule({
    title: 'Rolls off the start',
    severity: 'error',
    isFixable: true,
    endsRide: true,
    message: () => 'The train rolls backwards off the start of the track.',
    hint: () => 'If it is meant to swing, add a rear spike.',
  }),
  'timed-out': defineRule<{ swingsForEver: boolean }>({
    title: 'Never comes to rest',
    severity: 'error',
    endsRide: true,
    isEverywhere: true,
    message: ({ swingsForEver, limit }) =>
      swingsForEver ? 'The train swings to and fro for ever.' : `The ride has not ended after ${limit / 60} minutes.`,
    hint: () => 'Look for a crawl, such as through deep water, or for a train that swings with no friction to stop it.',
  }),
  overrun: defineRule({
    title: 'Runs off the end',
    severity: 'error',
    isFixable: true,
    message: () => 'The shuttle runs off the far end of the track.',
    hint: () => 'End it with a spike tall enough to turn it back.',
  }),
  'short-track': defineRule<{ isClosed: boolean }>({
    title: 'Track too short',
    severity: 'error',
    ignoresSpeed: true,
    isEverywhere: true,
    message: ({ isClosed }) => `The ${isClosed ? 'circuit' : 'track'} is shorter than the train.`,
    hint: () => 'Add track, or take off cars.',
  }),
  'crest-margin': defineRule<InSection>({
    title: 'Slow over the crest',
    severity: 'warning',
    isFixable: true,
    message: ({ section, value }) => phrase`The train crosses the crest of ${quoted(section)} at only ${speed(value)}.`,
    hint: () => 'Lower the crest, or give the train more speed before it.',
  }),
};
