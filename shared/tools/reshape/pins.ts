// Pinning sections, and choosing what gives way to the pins.

import { BuildCache, buildTrack, type Track } from '../../build';
import { InputError, quoted } from '../../core';
import {
  changeSection,
  changeSettings,
  createSection,
  type Design,
  designTrainOf,
  hasCurves,
  insertSections,
  isJunction,
  labelOf,
  pinAfter,
  pinHolderOf,
  removeSections,
  sectionsOf,
  type TrackDesign,
  withInflowKept,
} from '../../design';
import type { Train } from '../../dynamics';
import { middleRow, rowCount } from '../../dynamics';
import { createPin, type Pin, withSpeeds } from '../../sections';
import { checkArePlain } from '../checks/plainSections';
import { presentSpeedsAt, shapingSpeedsAt } from '../pinning/pinSpeeds';

export function pinOf(design: TrackDesign, track: Track | null, index: number): Pin {
  const name = labelOf(design.sections, design.sections[index]);
  if (!track?.sections[index])
    throw new InputError(`${quoted(name)} is not built, so it has no place to be pinned to.`);
  const { exitFrame, exitAttitude } = track.sections[index - 1];
  // A switch is placed by the track that leads to it, whichever way its branch leaves.
  const attitude = isJunction(design.sections[index]) ? exitAttitude : track.sections[index].entryAttitude;
  return createPin(exitFrame, attitude, shapingSpeedsAt(design, track, index));
}

function withPins(design: Design, indices: number[]): Design {
  const [trackDesign] = design.tracks;
  const { track } = buildTrack(trackDesign);
  return indices
    .filter((index) => !trackDesign.sections[index].pin)
    .reduce(
      (next, index) => changeSection(next, trackDesign.sections[index].id, { pin: pinOf(trackDesign, track, index) }),
      design,
    );
}

const indicesOf = (design: Design, ids: readonly string[]): number[] =>
  sectionsOf(design).flatMap(({ id }, index) => (ids.includes(id) ? [index] : []));

/** Sections that follow one another need only the first one's pin. One that starts at a junction is held by that. */
export function pinSections(design: Design, ids: readonly string[]): Design {
  const indices = indicesOf(design, ids).filter((index) => pinHolderOf(sectionsOf(design), index) > 0);
  if (indices.length === 0) throw new InputError('The first section stays where the Start tab puts it.');
  return withPins(
    design,
    indices.filter((index) => !indices.includes(index - 1)).map((index) => pinHolderOf(sectionsOf(design), index)),
  );
}

/** Slack gives way to the next pin. If there is none, the section after the last of them gets one. */
export function slackenSections(design: Design, ids: readonly string[]): Design {
  const sections = sectionsOf(design);
  const plain = indicesOf(design, ids).filter((index) => !isJunction(sections[index]));
  if (plain.length === 0) checkArePlain(design, ids);
  const indices = plain.filter((index) => sections[index].kind !== 'connector');
  if (indices.length === 0) throw new InputError('A connector gives way already: it is solved afresh at every edit.');
  // Slack cannot bend across a junction, so each stretch between two needs a pin of its own.
  const lasts = indices.filter(
    (index, at) => sections.slice(index, indices[at + 1]).some(isJunction) || at === indices.length - 1,
  );
  const isClosed = (): boolean => buildTrack(design.tracks[0]).track?.bones.isClosed ?? false;
  const isFreeEnd = (last: number): boolean =>
    last === sections.length - 1 ? !isClosed() : sections[last + 1].kind === 'branchEnd';
  if (lasts.some(isFreeEnd)) throw new InputError('Nothing follows this section for it to give way to.');
  const unheld = lasts.filter((last) => last < sections.length - 1 && !sections[pinAfter(sections, last)]);
  const held = withPins(
    design,
    unheld.map((last) => last + 1),
  );
  return indices.reduce((next, index) => changeSection(next, sections[index].id, { isSlack: true }), held);
}

/** The places of the first and the last. Throws unless the sections follow one another. */
export function consecutiveIndices(design: Design, ids: readonly string[]): { first: number; last: number } {
  const indices = indicesOf(design, ids);
  const [first, last] = [indices[0], indices[indices.length - 1]];
  if (indices.length === 0 || last - first >= indices.length) {
    throw new InputError('Select sections that follow one another, with none left out between them.');
  }
  return { first, last };
}

/** Replaces some sections by a connector. The track after them stays where it is. */
export function replaceByConnector(design: Design, ids: readonly string[]): Design {
  const sections = sectionsOf(design);
  const { first, last } = consecutiveIndices(design, ids);
  checkArePlain(design, ids);
  if (sections[last + 1]?.kind === 'branchEnd') throw new InputError('Nothing follows these sections on their branch.');
  if (first === 0 || sections[first - 1].kind === 'connector')
    throw new InputError('A connector needs other track before it.');
  if (last === sections.length - 1)
    throw new InputError('Nothing follows these sections. Delete them, and close the circuit.');
  const replaced = insertSections(removeSections(withPins(design, [last + 1]), ids), first, [
    createSection('connector'),
  ]);
  return changeSection(withInflowKept(replaced, sections[first], first), sectionsOf(replaced)[first].id, {
    pin: sections[first].pin,
  });
}

/** The middle and the back stay the middle and the back. */
function equivalentRow(before: Train, row: number, after: Train): number {
  if (row === 1) return row;
  if (row >= rowCount(before)) return rowCount(after);
  return row === middleRow(before) ? middleRow(after) : row;
}

/** Shapes the track for the train that rides it, and gives each pin the speeds at which that train now passes. */
export function reshapeForTrain(design: Design): Design {
  const { train, sections } = design.tracks[0];
  const dependsOnSpeed = sections.some((section) => hasCurves(section) || section.pin);
  let reshaped = changeSettings(design, 'designedFor', {
    heartlineM: train.heartlineM,
    train: dependsOnSpeed ? train : undefined,
  });
  for (const { id, row } of sections.filter(hasCurves)) {
    reshaped = changeSection(reshaped, id, { row: equivalentRow(designTrainOf(design.tracks[0]), row, train) });
  }
  const cache = new BuildCache();
  for (const [index, { id, pin }] of sections.entries()) {
    if (!pin) continue;
    const { track } = buildTrack(reshaped.tracks[0], cache);
    if (!track?.sections[index]) continue;
    reshaped = changeSection(reshaped, id, { pin: withSpeeds(pin, presentSpeedsAt(reshaped.tracks[0], track, index)) });
  }
  return reshaped;
}
