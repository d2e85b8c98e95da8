// Why a train cannot keep to its route through switches and moving track.

import { metres, type Phrase, phrase, quoted, speed } from '../../core';
import { type AtPlace, defineRule, type InSection, type Measure, place } from './rule';

type Cause =
  | ({ cause: 'no-turn' | 'buffer' } & AtPlace)
  | ({ cause: 'turn-on-switch' | 'back-over-switch' | 'short-carriage' | 'short-join' } & InSection);

const HINTS: Record<Cause['cause'], string> = {
  'no-turn': 'Make the hill after the launch higher, or give the launch more passes, so that the train rolls back.',
  buffer: 'Make the dead end higher or longer, slow the train before it, or put a Stop in it.',
  'turn-on-switch': 'Give the train more speed, or more level track between the switch and the climb.',
  'back-over-switch': 'Give the launch one pass, or have the switch’s route swing up a branch behind it.',
  'short-carriage': 'Make it longer, or shorten the train.',
  'short-join': 'Put a train’s length of plain track at the start of the list, or at its end.',
};

function message(found: Cause & Measure): Phrase {
  const { value, limit } = found;
  switch (found.cause) {
    case 'no-turn':
      return phrase`The route has the train roll back, but it carries on past ${place(found)}, at ${speed(value)}.`;
    case 'buffer':
      return phrase`The train runs into the end of its branch, after ${quoted(found.section)}, at ${speed(value)}.`;
    case 'turn-on-switch':
      return phrase`The train turns back with ${metres(value, 1)} of it still to clear ${quoted(found.section)}.`;
    case 'back-over-switch':
      return phrase`The train swings back over ${quoted(found.section)} at ${speed(value)}, which is not on its route.`;
    case 'short-carriage':
      return phrase`${quoted(found.section)} is ${metres(value, 1)} long, and cannot move a train of ${metres(limit, 1)}.`;
    case 'short-join':
      return phrase`The junctions either side of the track’s start are ${metres(value, 1)} apart, and the train is ${metres(limit, 1)} long.`;
  }
}

export const ROUTE_RULES = {
  'off-route': defineRule<Cause>({
    title: 'The train cannot keep to its route',
    severity: 'error',
    endsRide: true,
    isFixable: true,
    message,
    hint: ({ cause }) => HINTS[cause],
  }),
  'swing-passes': defineRule<InSection & { swings: number }>({
    title: 'The launch does not match the route',
    severity: 'error',
    ignoresSpeed: true,
    message: ({ section, value, limit, swings }) =>
      `${quoted(section)} is set to ${value} passes, and the route’s ${swings === 1 ? 'one swing needs' : `${swings} swings need`} ${limit}.`,
    hint: () => 'Set Swings in the Route list, which keeps the launch’s passes in step.',
  }),
  'short-table': defineRule<InSection>({
    title: 'The transfer table is too short',
    severity: 'error',
    ignoresSpeed: true,
    message: (found) => message({ ...found, cause: 'short-carriage' }),
    hint: () => HINTS['short-carriage'],
  }),
  'late-switch': defineRule<InSection>({
    title: 'A switch is not set in time',
    severity: 'error',
    valueWord: 'late',
    endsRide: true,
    isFixable: true,
    message: ({ section, value }) => `The train reaches ${quoted(section)} ${value.toFixed(1)} s before it is set.`,
    hint: () =>
      'Make the switch faster, keep the train away from it for longer, or hold the train on a Stop meanwhile.',
  }),
};
