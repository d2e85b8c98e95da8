// Reading and changing a design's cameras and sensors.
import { InputError, MAX_INSTRUMENTS, quoted } from '../../core';
import type { Design } from '../document/design';
import type { InstrumentKind, Instruments, PinnedCamera, Sensor } from '../document/instruments';
import { isOnCar, keeping, NO_INSTRUMENTS, ownedBy } from '../document/instruments';

/** Those on the cars of other coasters than this one, or else all the rest. */
function partOf(all: Instruments, coasterId: string, wantsOthers: boolean): Instruments {
  return keeping(all, (each) => (isOnCar(each) && (each.coasterId ?? coasterId) !== coasterId) === wantsOthers);
}

/** By coaster, so that a list is the same object for as long as it is unchanged. */
const parts = new WeakMap<Instruments, Map<string, Instruments>>();

/** Those on the first coaster's cars, and the cameras in the park and on boats. */
export function instrumentsOf({ instruments, tracks }: Design): Instruments {
  if (!instruments || tracks.length === 1) return instruments ?? NO_INSTRUMENTS;
  const [{ id }] = tracks;
  const byCoaster = parts.get(instruments) ?? new Map<string, Instruments>();
  const part = byCoaster.get(id) ?? partOf(instruments, id, false);
  parts.set(instruments, byCoaster.set(id, part));
  return part;
}

/** Replaces those that `instrumentsOf` gives. */
export function withInstruments(design: Design, changes: Partial<Instruments>): Design {
  const [{ id }] = design.tracks;
  const changed = { ...instrumentsOf(design), ...changes };
  const own = design.tracks.length > 1 ? ownedBy(id, changed) : changed;
  const others = partOf(design.instruments ?? NO_INSTRUMENTS, id, true);
  return withAllInstruments(design, {
    cameras: [...own.cameras, ...others.cameras],
    sensors: [...own.sensors, ...others.sensors],
  });
}

export function withAllInstruments(design: Design, instruments: Instruments): Design {
  const { instruments: _replaced, ...bare } = design;
  const counts = [instruments.cameras.length, instruments.sensors.length];
  if (Math.max(...counts) > MAX_INSTRUMENTS) {
    throw new InputError(`a design can have at most ${MAX_INSTRUMENTS} cameras, and as many sensors`);
  }
  return Math.max(...counts) > 0 ? { ...bare, instruments } : bare;
}

export function changeInstrument(design: Design, kind: InstrumentKind, index: number, changes: object): Design {
  const changed = instrumentsOf(design)[kind].map((each, at) => (at === index ? { ...each, ...changes } : each));
  return withInstruments(design, { [kind]: changed });
}

export const removeInstrument = (design: Design, kind: InstrumentKind, index: number): Design =>
  withInstruments(design, { [kind]: instrumentsOf(design)[kind].toSpliced(index, 1) });

/** The first of "Camera 1", "Camera 2" and so on that is free. */
export function freeName(stem: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let serial = 1;
  while (taken.has(`${stem} ${serial}`)) serial++;
  return `${stem} ${serial}`;
}

/** For when a lake is removed: the cameras on its boat go with it, and those on later boats stay on them. */
export function withoutBoat(design: Design, lake: number): Design {
  const cameras = instrumentsOf(design).cameras.flatMap((each): PinnedCamera[] => {
    if (each.on !== 'boat' || each.lake < lake) return [each];
    return each.lake === lake ? [] : [{ ...each, lake: each.lake - 1 }];
  });
  return withInstruments(design, { cameras });
}

export function sensorNamed(design: Design, name: string): Sensor {
  const { sensors } = instrumentsOf(design);
  const sensor = sensors.find((each) => each.name === name);
  if (sensor) return sensor;
  const known = sensors.length > 0 ? sensors.map((each) => quoted(each.name)).join(', ') : 'none';
  const owner = design.tracks.length > 1 ? quoted(design.tracks[0].name) : 'The design';
  throw new InputError(`there is no sensor named ${quoted(name)}. ${owner} has ${known}`);
}
