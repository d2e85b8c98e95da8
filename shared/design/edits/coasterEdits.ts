// Edits of the list of coasters.
import { range } from 'd3-array';
import { produce } from 'immer';
import { InputError, MAX_NAME_LENGTH, quoted } from '../../core';
import { DISPATCH_FIELDS, type Operation } from '../../dynamics';
import { coasterNameOf, coasterWithId, nameKeyOf, withCoasters } from '../document/coasters';
import type { Design, TrackDesign } from '../document/design';
import { newCoasterIds, newSectionIds } from '../document/ids';
import { type Instrument, isOnCar, keeping, NO_INSTRUMENTS, ownedBy } from '../document/instruments';
import { withAllInstruments } from './instrumentEdits';
import { onSections } from './supportAnchors';
import { withOverrides } from './supportEdits';

export function markCoaster(design: Design, id: string, mark: 'isHidden' | 'isLocked', isOn: boolean): Design {
  return produce(design, (draft) => {
    const coaster = coasterWithId(draft, id);
    if (coaster && isOn) coaster[mark] = true;
    else if (coaster) delete coaster[mark];
  });
}

const hasName = (coasters: readonly TrackDesign[], name: string): boolean =>
  coasters.some((coaster) => nameKeyOf(coaster.name) === nameKeyOf(name));

export function renameCoaster(design: Design, id: string, typed: string): Design {
  const name = typed.trim();
  const others = design.tracks.filter((coaster) => coaster.id !== id);
  if (name === '') throw new InputError('A coaster needs a name, to tell it from the others.');
  if (hasName(others, name)) throw new InputError(`Another coaster is named ${quoted(name)}.`);
  return produce(design, (draft) => void Object.assign(coasterWithId(draft, id) ?? {}, { name }));
}

/** The name itself, or else the first that is free of "Name 2", "Name 3" and so on. */
function freeCoasterName(wanted: string, others: readonly TrackDesign[]): string {
  const name = wanted.trim() || 'Coaster';
  if (!hasName(others, name)) return name;
  const stem = name.replace(/ \d$/, '').slice(0, MAX_NAME_LENGTH - 2);
  let serial = 2;
  while (hasName(others, `${stem} ${serial}`)) serial++;
  return `${stem} ${serial}`;
}

function renumbered(coaster: TrackDesign, newId: () => string): TrackDesign {
  const sections = coaster.sections.map((section) => ({ ...section, id: newId() }));
  const ids = new Map(coaster.sections.map(({ id }, index) => [id, sections[index].id]));
  return withOverrides({ ...coaster, sections }, coaster.supports && onSections(coaster.supports, ids));
}

/**
 * Adds the coasters of `source` where they stand, with the cameras and sensors on their cars. They get ids and names
 * of their own, and are neither hidden nor locked. They come first in the result.
 */
export function addCoasters(design: Design, source: Design): Design {
  const [first, ...rest] = design.tracks;
  const named = first.name.trim() ? first : { ...first, name: freeCoasterName(design.name, rest) };
  const present = [named, ...rest];
  const newCoasterId = newCoasterIds(design);
  const newSectionId = newSectionIds(design);
  const added: TrackDesign[] = [];
  for (const coaster of source.tracks) {
    const { isHidden: _isHidden, isLocked: _isLocked, ...parts } = renumbered(coaster, newSectionId);
    const name = freeCoasterName(coasterNameOf(source, coaster), [...present, ...added]);
    added.push({ ...parts, id: newCoasterId(), name });
  }

  const own = ownedBy(first.id, design.instruments ?? NO_INSTRUMENTS);
  const brought = keeping(ownedBy(source.tracks[0].id, source.instruments ?? NO_INSTRUMENTS), isOnCar);
  const moved = <Each extends Instrument>(each: Each): Each => {
    const index = source.tracks.findIndex(({ id }) => isOnCar(each) && id === each.coasterId);
    return { ...each, coasterId: added[index].id };
  };
  return withAllInstruments(withCoasters(design, [...added, ...present]), {
    cameras: [...own.cameras, ...brought.cameras.map(moved)],
    sensors: [...own.sensors, ...brought.sensors.map(moved)],
  });
}

/** Coasters from another file go on dispatching with each other, and not with those that the design has. */
export function withOwnDispatchGroups(source: Design, design: Design): Design {
  const groupsOf = ({ tracks }: Design): number[] => [
    ...new Set(tracks.flatMap(({ operation }) => operation.dispatch?.group ?? [])),
  ];
  const free = range(1, DISPATCH_FIELDS.group.max + 1).filter((group) => !groupsOf(design).includes(group));
  const regrouped = ({ dispatch, ...operation }: Operation): Operation => {
    const group = dispatch && free.at(groupsOf(source).indexOf(dispatch.group));
    return dispatch && group ? { ...operation, dispatch: { ...dispatch, group } } : operation;
  };
  return withCoasters(
    source,
    source.tracks.map((each) => ({ ...each, operation: regrouped(each.operation) })),
  );
}

/** The cameras and sensors on its cars go with it. One that is left alone is shown, and goes by the design's name. */
export function removeCoaster(design: Design, id: string): Design {
  const kept = design.tracks.filter((coaster) => coaster.id !== id);
  if (kept.length === 0) throw new InputError('A design needs one coaster at least.');
  const { isHidden: _isHidden, ...last } = kept[0];
  const shownFirst = kept.toSorted((a, b) => Number(a.isHidden ?? false) - Number(b.isHidden ?? false));
  const left = withCoasters(design, kept.length > 1 ? shownFirst : [{ ...last, name: '' }]);
  if (!design.instruments) return left;
  return withAllInstruments(
    left,
    keeping(design.instruments, (each) => !isOnCar(each) || each.coasterId !== id),
  );
}
