// Supports that a designer has placed or styled.
import { phrase, quoted } from '../../core';
import { type AtPlace, defineRule, place } from './rule';

const IN_THE_WAY = {
  riders: 'is in the riders’ envelope',
  track: 'runs through the track',
  station: 'runs into the station building',
  movingTrack: 'is in the sweep of the moving track',
  switch: 'is where a switch slides',
  coaster: 'runs into another coaster',
  support: 'runs into a support of another coaster',
  ownSupport: 'runs into another support',
  frame: 'runs into the frame of a switch or of moving track',
  boundary: 'is outside the plot',
  scenery: 'runs into the scenery',
  keepOut: 'is in the keep-out area',
  path: 'blocks the path',
  ground: 'runs below the ground',
};

/** The name is of the scenery, the area or the other coaster. */
export interface ClashCause {
  kind: keyof typeof IN_THE_WAY;
  name?: string;
}

/** Follows the name of a beam or a footer. */
export function causeInWords({ kind, name }: ClashCause): string {
  const ofCoaster = kind === 'coaster' || kind === 'support';
  return name ? `${IN_THE_WAY[kind]}${ofCoaster ? ',' : ''} ${quoted(name)}` : IN_THE_WAY[kind];
}

interface Clash extends AtPlace {
  part: 'beam' | 'footer';
  cause: ClashCause;
  isPlaced: boolean;
}

const OF_SUPPORT = { severity: 'error', ignoresSpeed: true } as const;

export const SUPPORT_RULES = {
  'support-clash': defineRule<Clash>({
    ...OF_SUPPORT,
    title: 'Support in the way',
    message: (found) => phrase`A ${found.part} of the support at ${place(found)}, ${causeInWords(found.cause)}.`,
    hint: ({ part, isPlaced }) =>
      isPlaced
        ? `Move the ${part}, slide the support along the track, or reset it.`
        : 'Choose another type or side for the section’s supports.',
  }),
  'loose-support': defineRule<AtPlace>({
    ...OF_SUPPORT,
    title: 'Support without a footer',
    message: (found) => phrase`Part of the support at ${place(found)}, reaches no footer.`,
    hint: () => 'Draw a beam from it to the ground or to another support, or delete it.',
  }),
  'idle-support': defineRule<AtPlace>({
    ...OF_SUPPORT,
    severity: 'warning',
    title: 'Support holds no track',
    message: (found) => phrase`The support at ${place(found)}, holds no track.`,
    hint: () => 'Draw a beam from it to the track, reset it, or delete it.',
  }),
};
