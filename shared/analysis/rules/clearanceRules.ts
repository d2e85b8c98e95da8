// Track and riders against all that is around them.

import { metres, type Phrase, phrase, quoted } from '../../core';
import { defineRule, depth, type InSection, type Measure } from './rule';

const OBSTACLES = {
  track: { words: 'The track of', hint: 'Raise, lower or move one of the two.' },
  support: { words: 'A support of', hint: 'Move the two stretches apart, so that the support has room.' },
  scenery: { words: 'The scenery', hint: 'Move, turn or scale it in the Site tab.' },
  station: {
    words: 'The station building in',
    hint: 'Take this track over the roof, under the platforms, or round them.',
  },
  coaster: {
    words: 'The track and riders in',
    hint: 'Raise, lower or move one of the two. A train can stop anywhere, so no timing makes this safe.',
  },
  inSweep: { words: 'The track and riders in', hint: 'Move that track aside, or change how far this one moves.' },
  inSlide: { words: 'The track and riders in', hint: 'Move that track aside, or move the switch along.' },
  switch: { words: 'The sliding switch at', hint: 'Move this track aside, or move the switch along.' },
  parkedTrain: { words: 'A train that is parked at', hint: 'Space the storage tracks farther apart.' },
  ownTrain: { words: 'their own train', hint: 'Move the two stretches apart, or shorten the train.' },
  otherTrain: { words: 'another train', hint: 'Move the two stretches apart, or run fewer trains.' },
};

/** What is in the way, with its own name or that of its section. */
export interface Obstacle {
  kind: keyof typeof OBSTACLES;
  name: string;
  /** The name of the other coaster that it belongs to. */
  coaster?: string;
}

const ROOMS = {
  riders: 'the riders’ envelope',
  track: 'the track',
  either: 'the track or the riders’ envelope',
  station: 'the station building',
  sweep: 'the sweep of the moving track',
  slide: 'the room that the switch slides through',
};

export interface Clash extends InSection {
  obstacle: Obstacle;
  into: keyof typeof ROOMS;
}

function clashMessage({ section, obstacle: { kind, name, coaster }, into, value }: Clash & Measure): Phrase {
  const [here, obstacle] = [quoted(section), OBSTACLES[kind].words];
  const there = coaster === undefined ? quoted(name) : `${quoted(name)} of ${quoted(coaster)}`;
  if (kind === 'ownTrain' || kind === 'otherTrain')
    return phrase`Riders in ${here} can reach ${depth(value)} into the envelope of ${obstacle} in ${there}.`;
  const room = kind === 'coaster' && into === 'either' ? 'those' : ROOMS[into];
  const reaches = ['coaster', 'inSweep', 'inSlide'].includes(kind) ? 'reach' : 'reaches';
  return phrase`${obstacle} ${there} ${reaches} ${depth(value)} into ${room} in ${here}.`;
}

const OF_PLACE = { severity: 'error', isFixable: true, isClash: true, ignoresSpeed: true } as const;

export const CLEARANCE_RULES = {
  clearance: defineRule<Clash>({
    ...OF_PLACE,
    title: 'Too little clearance',
    valueWord: 'too close',
    message: clashMessage,
    hint: ({ obstacle }) => OBSTACLES[obstacle.kind].hint,
  }),
  'no-frame': defineRule<InSection>({
    severity: 'error',
    ignoresSpeed: true,
    title: 'No room for a frame',
    valueWord: 'unsupported',
    message: ({ section }) =>
      phrase`${quoted(section)} has nothing to stand on: track or riders are in the way of every leg of its frame.`,
    hint: () => 'Move the track that runs under or beside it, or move this along.',
  }),
  underground: defineRule<InSection & { part: 'rails' | 'spine' }>({
    ...OF_PLACE,
    title: 'Below the ground',
    message: ({ section, part, value }) =>
      phrase`${part === 'spine' ? 'The spine of ' : ''}${quoted(section)} runs ${depth(-value)} below the ground.`,
    hint: () => 'Raise the track, or dig it out in the Site tab.',
  }),
  'ground-clearance': defineRule<InSection>({
    ...OF_PLACE,
    title: 'Too near the ground',
    valueWord: 'too close',
    message: ({ section, value }) =>
      phrase`The ground reaches ${depth(value)} into the riders’ envelope in ${quoted(section)}.`,
    hint: () => 'Raise the track, bank it less, or lower the ground.',
  }),
  boundary: defineRule<InSection>({
    ...OF_PLACE,
    title: 'Outside the plot',
    valueWord: 'outside',
    message: ({ section, value }) => phrase`${quoted(section)} reaches ${depth(value)} past the boundary of the plot.`,
    hint: () => 'Turn sooner or more tightly, or move the start.',
  }),
  'station-outside': defineRule<InSection>({
    severity: 'warning',
    ignoresSpeed: true,
    title: 'Station outside the plot',
    valueWord: 'outside',
    message: ({ section, value }) =>
      phrase`The building of ${quoted(section)} reaches ${depth(value)} past the boundary of the plot.`,
    hint: () => 'Move the station or the boundary.',
  }),
  'height-cap': defineRule<InSection>({
    ...OF_PLACE,
    title: 'Above the height cap',
    message: ({ section, value, limit }) =>
      phrase`${quoted(section)} rises ${depth(value - limit)} above the height cap of ${metres(limit)}, with its riders.`,
    hint: () => 'Lower it. A drop can still be as long if it ends in a dip in the ground.',
  }),
};
