// Replaces a run of sections by one free-form spline with the same shape, or a smoother one.

import { sum } from 'd3-array';
import type { Vector3 } from 'three';
import type { BuiltSection } from '../../build';
import { buildTrack } from '../../build';
import { clamp, InputError, roundTo } from '../../core';
import {
  changeSection,
  createSection,
  type Design,
  insertSections,
  removeSections,
  returnIndex,
  type Section,
  type SectionValues,
  sectionsOf,
  withEntry,
  withInflowKept,
} from '../../design';
import type { Device, DeviceRange } from '../../dynamics';
import { zonesOfSection } from '../../dynamics';
import type { BankedPoint } from '../../geometry';
import { type Bones, FORWARD, Frame, fitAnchoredSpline, frameAt, type Span, SplineSpace, UP } from '../../geometry';
import { controlPointOf } from '../../sections';
import { checkArePlain } from '../checks/plainSections';

const MAX_SPACING_M = 12;
/** Closer points than these are hard to edit. Smoothed track has less detail to hold. */
const MIN_SPACING_M = { exact: 3.5, smoothed: 6 };
/** Points are closer where the track turns or rolls quickly, or where that is changing quickly. */
const MAX_TURN_RAD = 0.45;
const SCAN_M = 0.25;
const SMOOTHING_M = 3.5;
const DECIMALS = 4;
const LONG_SPAN_M = 200;

/** Places for points, between `fromM` and `toM`, each taking an equal share of the shape. */
function placesBetween(bones: Bones, fromM: number, toM: number, minSpacingM: number): number[] {
  const frame = new Frame();
  const scans = Math.max(8, Math.ceil((toM - fromM) / SCAN_M));
  const stepM = (toM - fromM) / scans;
  const demands = Array.from({ length: scans }, (_, scan) => {
    const { rate, rateSlope } = frameAt(bones, fromM + (scan + 0.5) * stepM, frame);
    const turnPerM = Math.hypot(rate.length(), 1.6 * Math.sqrt(rateSlope.length()));
    return stepM * Math.min(1 / minSpacingM, Math.hypot(1 / MAX_SPACING_M, turnPerM / MAX_TURN_RAD));
  });
  const total = sum(demands);
  const count = Math.max(2, Math.ceil(total));
  const places: number[] = [];
  let met = 0;
  for (const [scan, demand] of demands.entries()) {
    met += demand;
    if (places.length < count - 1 && met >= ((places.length + 1) * total) / count)
      places.push(fromM + (scan + 1) * stepM);
  }
  return places.filter((placeM) => placeM < toM - stepM / 2);
}

function runOf(design: Design, ids: readonly string[]): { bones: Bones; run: BuiltSection[]; before?: BuiltSection } {
  checkArePlain(design, ids);
  const { track } = buildTrack(design.tracks[0]);
  const run = track?.sections.filter(({ section }) => ids.includes(section.id)) ?? [];
  if (!track || run.length !== ids.length || run.length === 0)
    throw new InputError('Only track that is built can become a spline.');
  if (track.sections.indexOf(run[run.length - 1]) - track.sections.indexOf(run[0]) >= run.length) {
    throw new InputError('Select sections that follow one another, with none left out between them.');
  }
  if (run[run.length - 1].endM - run[0].startM < 1)
    throw new InputError('The selection is too short to become a spline.');
  return { bones: track.bones, run, before: track.sections[track.sections.indexOf(run[0]) - 1] };
}

/**
 * The parts of the sections' devices that lie in a span. In a long one, those past the middle are measured from its
 * end, so that reshaping the ride between them moves neither the lift nor the brakes.
 */
export function devicesWithin(run: readonly BuiltSection[], span: Span): Device[] {
  const lengthM = span.endM - span.startM;
  const rangeOf = (zone: Span): DeviceRange => {
    const [fromM, toM] = [zone.startM, zone.endM].map((atM) => clamp(atM - span.startM, 0, lengthM));
    if (lengthM < LONG_SPAN_M || fromM < lengthM / 2) return { fromM: roundTo(fromM, 2), toM: roundTo(toM, 2) };
    // 0 would mean the start.
    return { fromM: Math.min(-0.01, roundTo(fromM - lengthM, 2)), toM: roundTo(toM - lengthM, 2) || undefined };
  };
  return run
    .flatMap(zonesOfSection)
    .filter(({ startM, endM }) => endM > span.startM && startM < span.endM)
    .map((zone) => ({ ...zone.device, ...rangeOf(zone) }));
}

const rounded = ({ x, y, z }: Vector3): [number, number, number] => [roundTo(x, 7), roundTo(y, 7), roundTo(z, 7)];

/** A stretch of built track, with its ends on the heartline. */
export interface TrackPart extends Span {
  entry: Frame;
  entryHeadingRad: number;
  exit: Frame;
}

/** The values of a spline that follows it. */
export function splineAlong(
  bones: Bones,
  heartlineM: number,
  part: TrackPart,
  isSmoothed = false,
): Omit<SectionValues<'spline'>, 'entry'> {
  const { startM, endM, entry, exit } = part;
  const heartlineAt = (distanceM: number): Frame => frameAt(bones, distanceM, new Frame()).raise(heartlineM);
  const pointOf = (frame: Frame): BankedPoint => ({ position: frame.position, up: frame.axis(UP) });
  const minSpacingM = isSmoothed ? MIN_SPACING_M.smoothed : MIN_SPACING_M.exact;
  let points = [...placesBetween(bones, startM, endM, minSpacingM).map(heartlineAt), exit].map(pointOf);
  if (isSmoothed) {
    const { spline, distancesM } = fitAnchoredSpline(points, { entry, exit, smoothingM: SMOOTHING_M });
    points = distancesM.map((distanceM) => pointOf(spline.frameAt(distanceM)));
  }
  const space = new SplineSpace(entry.position, part.entryHeadingRad);
  return {
    exit: {
      direction: rounded(space.directionFromWorld(exit.axis(FORWARD))),
      rate: rounded(exit.rate),
      rateSlope: rounded(exit.rateSlope),
    },
    points: points.map((point) => controlPointOf(space.fromWorld(point), DECIMALS)),
  };
}

/** The bones of the whole track, and the part of it that the sections make. Throws unless they follow one another. */
export function partThrough(
  design: Design,
  ids: readonly string[],
): { bones: Bones; run: BuiltSection[]; part: TrackPart } {
  const { bones, run, before } = runOf(design, ids);
  const [{ startM, entryAttitude }, { endM, exitFrame: exit }] = [run[0], run[run.length - 1]];
  const entry = before?.exitFrame ?? frameAt(bones, startM, new Frame()).raise(design.tracks[0].designedFor.heartlineM);
  return { bones, run, part: { startM, endM, entry, entryHeadingRad: entryAttitude.headingRad, exit } };
}

/** A spline holds its shape, so one that ends a circuit has to be slack to go on closing it. */
export const endsCircuit = (bones: Bones, { endM }: Span): boolean => bones.isClosed && endM === bones.lengthM;

/**
 * For `count` splines at `index`, traced from track that began with `traced`. A spline's moved `entry` bends the
 * section before it. So the first takes over that of `traced`, and the next section loses its own, whose bend has been
 * traced.
 */
export function withEntriesKept(replaced: Design, traced: Section, index: number, count: number): Design {
  const design = withInflowKept(replaced, traced, index);
  const [first, next] = [sectionsOf(design)[index], sectionsOf(design).at(index + count)];
  const entry = traced.kind === 'spline' ? traced.entry : undefined;
  const kept = entry && first.kind === 'spline' ? changeSection(design, first.id, withEntry(first, entry)) : design;
  return next?.kind === 'spline' && next.entry ? changeSection(kept, next.id, withEntry(next, undefined)) : kept;
}

export function toSpline(design: Design, ids: readonly string[], isSmoothed: boolean): Design {
  const { bones, run, part } = partThrough(design, ids);
  const draft = createSection('spline', {
    name: run.length === 1 ? run[0].section.name : 'Spline',
    ...splineAlong(bones, design.tracks[0].designedFor.heartlineM, part, isSmoothed),
    devices: devicesWithin(run, part),
  });
  const index = sectionsOf(design).indexOf(run[0].section);
  const replaced = withEntriesKept(
    removeSections(insertSections(design, index, [draft]), ids),
    run[0].section,
    index,
    1,
  );
  const isSlack = run.some(({ section }) => section.isSlack) || (index > 0 && endsCircuit(bones, part)) || undefined;
  const isReturn = index >= returnIndex(sectionsOf(design)) || undefined;
  return changeSection(replaced, sectionsOf(replaced)[index].id, { pin: run[0].section.pin, isSlack, isReturn });
}
