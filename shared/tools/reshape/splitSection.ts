// Cuts a section in two, and leaves the track where it is.

import { InputError, metres, phrase, roundTo } from '../../core';
import {
  changeSection,
  createSection,
  type Design,
  insertSections,
  removeSections,
  returnIndex,
  type SectionDraft,
  sectionsOf,
} from '../../design';
import { attitudeOf, Frame, frameAt } from '../../geometry';
import { devicesWithin, endsCircuit, partThrough, splineAlong, type TrackPart, withEntriesKept } from './toSpline';

const SHORTEST_PART_M = 2;

const isStraightAt = ({ rate, rateSlope }: Frame): boolean => rate.length() + rateSlope.length() < 1e-9;

/** `intoM` is along the rails. A plain straight becomes two straights, and anything else two splines. */
export function splitSection(design: Design, id: string, intoM: number): Design {
  const { bones, run, part: whole } = partThrough(design, [id]);
  const [{ section }] = run;
  const cutM = whole.startM + roundTo(intoM, 1);
  if (Math.min(cutM - whole.startM, whole.endM - cutM) < SHORTEST_PART_M)
    throw new InputError(phrase`A section cannot be split within ${metres(SHORTEST_PART_M)} of its ends.`);

  const { heartlineM } = design.tracks[0].designedFor;
  const cut = frameAt(bones, cutM, new Frame()).raise(heartlineM);
  const parts: TrackPart[] = [
    { ...whole, endM: cutM, exit: cut },
    { ...whole, startM: cutM, entry: cut, entryHeadingRad: attitudeOf(cut).headingRad },
  ];
  const staysStraight =
    section.kind === 'straight' && !section.isSlack && [whole.entry, cut, whole.exit].every(isStraightAt);
  const drafts = parts.map((part): SectionDraft => {
    const common = { name: section.name, devices: devicesWithin(run, part) };
    return staysStraight
      ? createSection('straight', { ...common, lengthM: roundTo(part.endM - part.startM, 6) })
      : createSection('spline', { ...common, ...splineAlong(bones, heartlineM, part) });
  });

  const index = sectionsOf(design).findIndex((each) => each.id === id);
  const split = withEntriesKept(removeSections(insertSections(design, index, drafts), [id]), section, index, 2);
  const isSlack = section.isSlack || (!staysStraight && endsCircuit(bones, whole)) || undefined;
  const [first, second] = sectionsOf(split).slice(index);
  const isReturn = index >= returnIndex(sectionsOf(design)) || undefined;
  const pinned = changeSection(split, first.id, { pin: section.pin, isReturn });
  return changeSection(pinned, second.id, { isSlack, isReturn });
}
