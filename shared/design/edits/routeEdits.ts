// The settings that decide a route: where it goes at a switch, and how long it stops.
import { choiceField, type Field } from '../../core';
import { areOneDevice, type Device, stopTimeOf, traitsOf } from '../../dynamics';
import { SECTION_KINDS } from '../../sections';
import { replaceFirst } from '../document/coasters';
import type { Design, Section, SectionOf } from '../document/design';
import { withPassesFor } from '../document/swings';
import { type Changes, changeDevice, changeSection, sectionsOf } from './edits';

const hasStopTime = (device: Device): boolean => traitsOf(device).stopS !== undefined;

type Switch = SectionOf<'switch'>;

export const WAY_FIELD = choiceField({
  label: 'Trains take',
  hint: 'A branch that no train takes is a siding. From one that does not rejoin, a train has to come back.',
  options: { main: 'Main line', branch: 'Branch', inTurn: 'Each in turn' },
  initial: 'main',
});

const SWINGS_FIELD = {
  ...SECTION_KINDS.switch.fields.visits,
  label: 'Swings',
  hint: 'How often the train rolls back up the branch. The launch after the switch makes two more passes for each.',
};

export function wayOf({ visits, isInTurn }: Switch): keyof typeof WAY_FIELD.options {
  if (visits === 0) return 'main';
  return isInTurn ? 'inTurn' : 'branch';
}

/** A field, its value, and the edit that sets it. */
export interface RouteSetting {
  field: Field;
  value: unknown;
  changeTo(value: unknown): (design: Design) => Design;
}

/** The launch that swings the train back over the switch is kept in step with it. */
export function changeSwitch(design: Design, id: string, changes: Changes): Design {
  const index = sectionsOf(design).findIndex((section) => section.id === id);
  const changed = changeSection(design, id, changes);
  const [was, section] = [design, changed].map((each) => sectionsOf(each)[index]);
  if (changed === design || was.kind !== 'switch' || section.kind !== 'switch') return changed;
  const [before, swings] = [was, section].map(({ layout, visits }) => (layout === 'behind' ? visits : 0));
  if (before === swings) return changed;
  return replaceFirst(changed, { ...changed.tracks[0], sections: withPassesFor(sectionsOf(changed), index, swings) });
}

/** Null for a dead end, which every train takes. */
export function switchSettingOf(section: Switch): RouteSetting | null {
  const { id, layout, visits } = section;
  const changing = (changes: Changes) => (design: Design) => changeSwitch(design, id, changes);
  if (layout === 'deadEnd') return null;
  if (layout === 'behind')
    return { field: SWINGS_FIELD, value: visits, changeTo: (value) => changing({ visits: value, isInTurn: false }) };
  return {
    field: WAY_FIELD,
    value: wayOf(section),
    changeTo: (way) => changing({ visits: way === 'main' ? 0 : Math.max(1, visits), isInTurn: way === 'inTurn' }),
  };
}

/** A stop that runs on from the sections before is one device only while they are set alike, so they change with it. */
function changeStopTime(design: Design, id: string, stopS: unknown): Design {
  const sections = sectionsOf(design);
  const stopIn = (at: number): number => sections[at]?.devices.findIndex(hasStopTime) ?? -1;
  const last = sections.findIndex((section) => section.id === id);
  const isSame = (at: number): boolean =>
    stopIn(at) >= 0 && areOneDevice(sections[at].devices[stopIn(at)], sections[last].devices[stopIn(last)]);
  let changed = design;
  for (let at = last; isSame(at); at--) changed = changeDevice(changed, sections[at].id, stopIn(at), { stopS });
  return changed;
}

/** Null if the section has no station or Stop. */
export function stopSettingOf({ id, devices }: Section): RouteSetting | null {
  const device = devices.find(hasStopTime);
  if (!device) return null;
  const changeTo = (stopS: unknown) => (design: Design) => changeStopTime(design, id, stopS);
  return { field: traitsOf(device).fields.stopS, value: stopTimeOf(device), changeTo };
}
