// The user's own elements. Each is a small design: its sections, and a start that is the state they were entered in.

import type { BuiltSection, Track } from '../../build';
import { buildTrack } from '../../build';
import { clamp, extremesOf, InputError, roundTo } from '../../core';
import {
  addOverrides,
  carriedWith,
  changeSettings,
  createDesign,
  type Design,
  designTrainOf,
  hasCurves,
  insertSections,
  isShapedByForce,
  mirrorSections,
  overridesOf,
  type Section,
  sectionsOf,
  supportsForCopies,
  type TrackDesign,
} from '../../design';
import type { Train } from '../../dynamics';
import { middleRow, rowCount } from '../../dynamics';
import { Frame, frameAt } from '../../geometry';
import { FORCE_FIELDS, START_FIELDS, type Start } from '../../sections';
import { speedFollowerOf } from '../banking/followSpeed';
import { approachAfter } from '../checks/riddenTrack';
import { shapedWhereReached } from '../reshape/arrival';
import { followed } from '../supports/following';

/** Track that strays less than this from straight ahead has no side. */
const STRAIGHT_M = 0.5;
const SAME_HEIGHT_M = 0.1;

function startOf(design: TrackDesign, index: number): Start {
  const approach = approachAfter(design, index);
  const within = (name: keyof typeof START_FIELDS, value: number): number =>
    roundTo(clamp(value, START_FIELDS[name].min, START_FIELDS[name].max), 2);
  const start = {
    ...createDesign('').tracks[0].start,
    yM: within('yM', approach.heightM),
    pitchDeg: within('pitchDeg', approach.pitchDeg),
    bankDeg: within('bankDeg', approach.bankDeg),
    speedMps: within('speedMps', approach.speedMps),
  };
  const { verticalG, lateralG } = buildTrack(design).track?.sections[index]?.curves?.starts ?? {};
  if (!verticalG || !lateralG) return start;
  const { min, max } = FORCE_FIELDS.verticalG;
  const forceOf = ({ value }: { value: number }): number => roundTo(clamp(value, min, max), 2);
  return { ...start, forces: { verticalG: forceOf(verticalG), lateralG: forceOf(lateralG) } };
}

const idsOf = (sections: Section[]): string[] => sections.map(({ id }) => id);

const reusable = (sections: Section[]): Section[] => carriedWith(sections, idsOf(sections));

export function elementFrom(design: Design, ids: readonly string[], name: string): Design {
  const [track] = design.tracks;
  const sections = carriedWith(track.sections, ids);
  if (sections.length === 0)
    throw new InputError('Select a section other than a connector, a merge or the end of a branch.');
  const start = startOf(track, track.sections.indexOf(sections[0]));
  const designedFor = { heartlineM: track.designedFor.heartlineM };
  const empty = createDesign(name, { designedFor, train: designTrainOf(track), look: track.look, start });
  const element = insertSections(empty, 0, sections.length === 1 ? [{ ...sections[0], name }] : sections);
  return addOverrides(element, supportsForCopies(overridesOf(design), idsOf(sections), idsOf(sectionsOf(element))));
}

/** For a single car, which can start on the very first point. Null if none of it can be built. */
export function buildElement({ tracks: [design] }: Design): Track | null {
  const train = { ...designTrainOf(design), cars: 1, rowsPerCar: 1 };
  return buildTrack({ ...design, train, designedFor: { ...design.designedFor, train } }).track;
}

function goesLeft(element: Design): boolean {
  // A drop or a hill has a side even while it does not turn.
  const sided = sectionsOf(element).find(
    (section) => 'side' in section && !('turnDeg' in section && section.turnDeg === 0),
  );
  if (sided && 'side' in sided) return sided.side === 'left';
  const track = buildElement(element);
  if (!track) return false;
  const entry = frameAt(track.bones, 0, new Frame());
  const { headingRad } = track.sections[0].entryAttitude;
  const rightwardM = track.sections.map(({ exitFrame }) => {
    const { x, z } = exitFrame.position.clone().sub(entry.position);
    return x * Math.cos(headingRad) + z * Math.sin(headingRad);
  });
  const { min, max } = extremesOf(rightwardM);
  return -min > Math.max(max, STRAIGHT_M);
}

/** Turning to a side as the palette's own pieces do, whichever way it was saved. */
export function facing(element: Design, side: 'left' | 'right'): Design {
  if (goesLeft(element) === (side === 'left')) return element;
  const { bankDeg, forces } = element.tracks[0].start;
  const mirroredStart = { bankDeg: 0 - bankDeg, forces: forces && { ...forces, lateralG: 0 - forces.lateralG } };
  const ids = sectionsOf(element).map(({ id }) => id);
  return changeSettings(mirrorSections(element, ids), 'start', mirroredStart);
}

/** The front stays the front, the middle the middle and the back the back. */
function matchingRow(row: number, from: Train, to: Train): number {
  if (row === middleRow(from)) return middleRow(to);
  return Math.round(1 + (rowCount(to) - 1) * Math.min(1, (row - 1) / Math.max(1, rowCount(from) - 1)));
}

/** Shaped for the speed at their new place, unless they would then lose their heights. */
function shapedForPlace(added: Design, ids: string[]): Design {
  const shaped = shapedWhereReached(added, ids);
  if (shaped === added) return added;
  const [saved, here] = [added, shaped].map(({ tracks }) => buildTrack(tracks[0]));
  const keepsHeight = ({ section, exitFrame }: BuiltSection, index: number): boolean =>
    !ids.includes(section.id) ||
    !isShapedByForce(section) ||
    Math.abs(exitFrame.position.y - (here.track?.sections[index]?.exitFrame.position.y ?? Infinity)) < SAME_HEIGHT_M;
  const isSpoilt = here.problem && ids.includes(here.problem.sectionId) && !saved.problem;
  return !isSpoilt && saved.track?.sections.every(keepsHeight) ? shaped : added;
}

export interface ElementPlacement {
  side: 'left' | 'right';
  index: number;
}

export function addElement(
  design: Design,
  element: Design,
  { side, index }: ElementPlacement,
): { design: Design; ids: string[] } {
  const [savedFor, shapedFor] = [element, design].map(({ tracks }) => designTrainOf(tracks[0]));
  const faced = facing(element, side);
  const drafts = reusable(sectionsOf(faced)).map((section) =>
    hasCurves(section) ? { ...section, row: matchingRow(section.row, savedFor, shapedFor) } : section,
  );
  const at = Math.min(index, sectionsOf(design).length);
  const added = insertSections(design, at, drafts);
  const ids = idsOf(sectionsOf(added).slice(at, at + drafts.length));
  const shaped = speedFollowerOf(design)(shapedForPlace(added, ids));
  const { supports } = faced.tracks[0];
  if (!supports) return { design: shaped, ids };
  // The sections may have other lengths at the speed of their new place.
  const tracks = [buildElement(faced), buildTrack(shaped.tracks[0]).track];
  const pairs = drafts.map(({ id }, index) => ({ gone: [id], come: [ids[index]] }));
  return { design: addOverrides(shaped, followed(supports, tracks, new Set(), pairs)), ids };
}
