// Track with nothing under it, and what the site forbids at ground level.

import { metres, type Phrase, phrase, quoted } from '../../core';
import { PATH_HEADROOM_M } from '../../site';
import type { LandRefusal, UnheldCause } from '../../structure';
import { defineRule, depth, type InSection } from './rule';

const CAUSES: Record<UnheldCause['kind'], { words(name: string): string; hint: string }> = {
  deleted: {
    words: () => 'Its supports were deleted or moved by hand.',
    hint: 'Add a support there, or reset the supports of this section.',
  },
  spacing: { words: () => 'Its supports are set too far apart.', hint: 'Give this section a closer spacing.' },
  boundary: {
    words: () => 'There is no room for footers inside the plot.',
    hint: 'Move the track away from the boundary, or lower it.',
  },
  keepOut: {
    words: (name) => `Its footers would stand in the keep-out area ${name}.`,
    hint: 'Cross the area where it is narrower, or reshape it in the Site tab.',
  },
  path: {
    words: (name) => `Its supports would block the path ${name}.`,
    hint: 'Cross the path more squarely, or reshape it in the Site tab.',
  },
  scenery: {
    words: (name) => `The scenery ${name} is in the way of its supports.`,
    hint: 'Move the scenery in the Site tab, or draw a support by hand.',
  },
  crowded: {
    words: () => 'No automatic support finds a clear way to the ground.',
    hint: 'Move the track that runs under or beside it, or draw a support by hand.',
  },
};

const nameIn = (cause: UnheldCause): string => ('name' in cause ? quoted(cause.name) : '');

const WHERE: Record<LandRefusal['kind'], string> = {
  boundary: 'past the boundary of the plot',
  keepOut: 'in the keep-out area ',
  path: 'on the path ',
  scenery: 'in the scenery ',
};

export const STANDING_RULES = {
  'no-support': defineRule<InSection & { isOverhang: boolean; cause: UnheldCause }>({
    severity: 'error',
    ignoresSpeed: true,
    title: 'Track without support',
    valueWord: 'unsupported',
    message: ({ section, value, limit, isOverhang, cause }): Phrase => {
      const [length, most, why] = [metres(value, 0), metres(limit, 0), CAUSES[cause.kind].words(nameIn(cause))];
      if (limit === 0) return phrase`Nothing holds up ${length} of track at ${quoted(section)}. ${why}`;
      return isOverhang
        ? phrase`${quoted(section)} overhangs by ${length}, where this track can reach out ${most}. ${why}`
        : phrase`${quoted(section)} spans ${length} with no support, where this track can bridge ${most}. ${why}`;
    },
    hint: ({ cause }) => CAUSES[cause.kind].hint,
  }),
  'frame-footer': defineRule<InSection & { refusal: LandRefusal }>({
    severity: 'error',
    ignoresSpeed: true,
    title: 'No room for a frame’s footers',
    message: ({ section, value, refusal }) => {
      const footers = value === 1 ? 'a footer' : `${value} footers`;
      return `The frame under ${quoted(section)} has ${footers} ${WHERE[refusal.kind]}${nameIn(refusal)}.`;
    },
    hint: () => 'A frame cannot step aside as a support does. Move this section, or make room for it in the Site tab.',
  }),
  'path-headroom': defineRule<InSection & { name: string }>({
    severity: 'error',
    ignoresSpeed: true,
    title: 'Too low over a path',
    valueWord: 'too low',
    message: ({ section, name, value }) => {
      const headroom = phrase`${metres(PATH_HEADROOM_M, 1)} of headroom over the path ${quoted(name)}`;
      return phrase`${quoted(section)} reaches ${depth(value)} into the ${headroom}.`;
    },
    hint: () => 'Raise the track, or take the path round it in the Site tab.',
  }),
};
