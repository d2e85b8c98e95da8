// What a user does outside the commands: selecting, and changing the inspector's fields.

import { placing } from '../../renderer/features/coasters/moveTool';
import { rejoin } from '../../renderer/features/editing/branchCommands';
import { ShownNumber } from '../../renderer/kit/widgets/shownNumber';
import {
  beginGesture,
  cancelGesture,
  chooseCoaster,
  currentDesign,
  edit,
  listedCoasters,
} from '../../renderer/state/document/documentStore';
import { pick, select, selectedSections } from '../../renderer/state/document/selection';
import { deleteChosen, rename, setHidden, setLocked } from '../../renderer/state/editing/coasterActions';
import { settingField } from '../../renderer/state/editing/fieldChanges';
import { deleteSelection } from '../../renderer/state/editing/sectionActions';
import { currentUnits } from '../../renderer/state/units';
import { hasCurves } from '../../shared/design/document/curves';
import { DESIGN_CONDITION_FIELDS } from '../../shared/design/document/designConditions';
import { forksOf, joinsFor } from '../../shared/design/document/forks';
import { LOOK_FIELDS } from '../../shared/design/document/look';
import { DEVICE_RANGE_FIELDS } from '../../shared/design/document/schema';
import { addDevice, changeDevice, changeSettings, removeDevice, sectionsOf } from '../../shared/design/edits/edits';
import { switchSettingOf } from '../../shared/design/edits/routeEdits';
import { createDevice, DEVICE_KINDS } from '../../shared/dynamics/devices/registry';
import { OPERATION_FIELDS } from '../../shared/dynamics/train/operation';
import { TRAIN_FIELDS } from '../../shared/dynamics/train/trainFields';
import { START_FIELDS } from '../../shared/sections/joints/start';
import { SECTION_KINDS } from '../../shared/sections/registry';
import { ABSURD_TEXTS } from './chance';

const SETTINGS = {
  train: TRAIN_FIELDS,
  start: START_FIELDS,
  designedFor: DESIGN_CONDITION_FIELDS,
  look: LOOK_FIELDS,
  operation: OPERATION_FIELDS,
};

/** A string for a number field is its complaint. */
function valueFor(chance, field, present) {
  if (field.type === 'flag') return !present;
  if (field.type === 'choice') return chance.pick(Object.keys(field.options));
  if (field.type === 'colour') return '#123abc';
  const number = new ShownNumber(field, currentUnits());
  const typed = chance.weighted([
    [12, number.text(number.stepped(present ?? field.initial, Math.round(chance.between(-10, 10))))],
    [1, number.text(chance.pick([field.min, field.max]))],
    [2, chance.pick([...ABSURD_TEXTS, '0', '1e-300', '1000000'])],
  ]);
  return number.parse(typed);
}

/** By typing, or by a drag that is finished or cancelled. */
function changeOneOf(chance, fields, values, changeTo) {
  const [key, field] = chance.pick(Object.entries(fields).filter(([, { type }]) => type !== 'data')) ?? [];
  if (!field) return 'no field';
  const value = valueFor(chance, field, values[key]);
  if (field.type === 'number' && typeof value === 'string') return `${key} refused`;
  if (chance.oneIn(5)) {
    const drag = beginGesture(field.label);
    drag.update(changeTo(key, value));
    if (chance.oneIn(3)) cancelGesture();
    drag.finish();
  } else edit(field.label, changeTo(key, value));
  return `${key} = ${value}`;
}

export function selectSection(chance) {
  const section = chance.pick(sectionsOf(currentDesign()));
  if (section) pick(section.id, { shiftKey: chance.oneIn(8), ctrlKey: chance.oneIn(8), metaKey: false });
  return `select ${section?.id}`;
}

function deleteSome(chance) {
  select(sectionsOf(currentDesign()).flatMap(({ id }) => (chance.oneIn(2) ? [id] : [])));
  deleteSelection();
  return 'delete some';
}

export function changeSectionField(chance) {
  const [section] = selectedSections();
  // The curve editor's commands shape those.
  if (!section || hasCurves(section)) return selectSection(chance);
  const { fields } = SECTION_KINDS[section.kind];
  return changeOneOf(chance, fields, section, (key, value) => settingField(section, key, fields[key], value));
}

export function changeDevices(chance) {
  const [section] = selectedSections();
  if (!section) return selectSection(chance);
  const index = Math.floor(chance.between(0, section.devices.length + 0.5));
  const device = section.devices[index];
  if (device && !chance.oneIn(4)) {
    const fields = { ...DEVICE_KINDS[device.kind].fields, ...DEVICE_RANGE_FIELDS };
    const changeTo = (key, value) => (design) => changeDevice(design, section.id, index, { [key]: value });
    return changeOneOf(chance, fields, device, changeTo);
  }
  const kind = device?.kind ?? chance.pick(Object.keys(DEVICE_KINDS));
  if (device) edit('Remove', (design) => removeDevice(design, section.id, index));
  else edit('Add', (design) => addDevice(design, section.id, createDevice(kind)));
  return `${device ? 'remove' : 'add'} ${kind}`;
}

export function changeSetting(chance) {
  const [group, fields] = chance.pick(Object.entries(SETTINGS));
  const changeTo = (key, value) => (design) => changeSettings(design, group, { [key]: value });
  return changeOneOf(chance, fields, currentDesign().tracks[0][group], changeTo);
}

/**
 * What the list of coasters and the tool that moves one do. A lock is soon taken off, or little else would be tried.
 */
export function changeCoaster(chance) {
  const coasters = listedCoasters();
  const { id } = chance.pick(coasters);
  const place = { xM: chance.between(-200, 200), zM: chance.between(-200, 200), headingDeg: chance.between(-360, 360) };
  const changes = {
    choose: () => chooseCoaster(id),
    show: () => setHidden(id, false),
    place: () => edit('Move Coaster', placing(place)),
    rename: () => coasters.length > 1 && rename(id, chance.pick(['Red', ' red ', 'Blue', ''])),
  };
  for (const coaster of coasters) setLocked(coaster.id, false);
  const name = chance.pick(Object.keys(changes));
  changes[name]();
  return `${name} coaster ${id}`;
}

export function cutBack(chance) {
  setLocked(currentDesign().tracks[0].id, false);
  if (listedCoasters().length === 1) return deleteSome(chance);
  deleteChosen();
  return 'delete the coaster';
}

/** What the route list and the Rejoin dialog do, to any switch. */
export function changeBranch(chance) {
  const sections = sectionsOf(currentDesign());
  const fork = chance.pick(forksOf(sections));
  if (!fork) return selectSection(chance);
  const opener = sections[fork.switchAt];
  const [setting, join] = [switchSettingOf(opener), sections[chance.pick(joinsFor(sections, fork))]];
  if (join && chance.oneIn(2)) {
    void rejoin(opener.id, join.id);
    return `rejoin ${opener.id} after ${join.id}`;
  }
  if (!setting) return selectSection(chance);
  return changeOneOf(chance, { route: setting.field }, { route: setting.value }, (_, value) => setting.changeTo(value));
}
