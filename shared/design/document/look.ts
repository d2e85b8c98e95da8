// How a track and its train are drawn. None of it changes the ride.
import { choiceField, colourField, initialValues, type ValuesOf } from '../../core';

export const LOOK_FIELDS = {
  trackStyle: choiceField({
    label: 'Track',
    hint: 'How the track and its supports are built. The ride is the same on all of them.',
    options: { box: 'Steel, box spine', truss: 'Steel truss', singleRail: 'Single rail', wooden: 'Wooden' },
    initial: 'box',
  }),
  railColour: colourField({ label: 'Rails', hint: 'The surfaces that the wheels run on.', initial: '#f3e3c3' }),
  spineColour: colourField({ label: 'Spine and ties', hint: 'The body of the track.', initial: '#d93a14' }),
  supportColour: colourField({ label: 'Supports', hint: 'Columns, bents and bracing.', initial: '#dfe3e6' }),
  trainColour: colourField({
    label: 'Train',
    hint: 'The bodies of the cars, and the station’s roof.',
    initial: '#1656c4',
  }),
  trimColour: colourField({ label: 'Trim', hint: 'Stripes and restraints.', initial: '#ffc233' }),
};

export type Look = ValuesOf<typeof LOOK_FIELDS>;
export type TrackStyle = Look['trackStyle'];

/** Bare timber under steel running strips. */
export const TIMBER_COLOURS = { railColour: '#8d9094', spineColour: '#96683a', supportColour: '#d2ac76' };

const { railColour, spineColour, supportColour } = initialValues(LOOK_FIELDS);
const STEEL_COLOURS = { railColour, spineColour, supportColour };

export const hasColours = (look: Look, colours: Partial<Look>): boolean =>
  Object.entries(colours).every(([key, colour]) => look[key as keyof Look] === colour);

/**
 * Changes the track style. The old material's default colours become the new one's, and colours that the user chose are
 * kept.
 */
export function restyled(look: Look, trackStyle: TrackStyle): Look {
  const [from, to] = trackStyle === 'wooden' ? [STEEL_COLOURS, TIMBER_COLOURS] : [TIMBER_COLOURS, STEEL_COLOURS];
  return { ...look, trackStyle, ...(hasColours(look, from) && to) };
}
