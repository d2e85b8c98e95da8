// An FVD++ track as one spline a section. The whole heartline is fitted at once and then cut, so that the joins are smooth.

import { Quaternion } from 'three';
import { easedChange, evenSteps, InputError, metres, phrase, sentences } from '../../core';
import { createSection, type Section } from '../../design';
import type { Frame, Span } from '../../geometry';
import { type BankedSpline, distancesThrough } from '../../geometry';
import { controlPointAt, fitRows, placesAlong, spacingFor } from '../fitting/controlPoints';
import { checkOnward, MIN_LENGTH_M } from '../fitting/pointChecks';
import type { LaidPoint, LaidSection, LaidTrack } from './layTrack';

/** A shorter section is taken into its neighbour. */
const MIN_SECTION_M = 0.5;
/** As a share of the fit's detail. */
const POINT_SPACING = 0.5;
/** A spline takes its ends' bend from its first few points, and a false one would shift all that follows. */
const END_POINTS = 4;
const MIN_END_SPACING_M = 0.04;
const DECIMALS = 8;
/** After an editable section that ends a little off, splines return to FVD++'s line over this distance. */
const RETURN_M = 50;

/** Distances are along the heartline. */
export interface FittedSection extends Span {
  laid: LaidSection;
  points: LaidPoint[];
  entryMps: number;
}

export interface CutTrack {
  heartline: BankedSpline;
  detailM: number;
  fittedSections: FittedSection[];
  /** The sections that are too short to stand alone. */
  merged: LaidSection[];
}

/** What a section has whether it becomes editable or stays a spline. */
export type SectionIdentity = Pick<Section, 'id' | 'name' | 'devices'>;

/** Where the track really is, at a distance along FVD++'s heartline. */
export interface Drift {
  atM: number;
  frame: Frame;
}

export function cutIntoSections({ points, sections, omissions }: LaidTrack, smoothingM: number): CutTrack {
  const distancesM = distancesThrough(points);
  const lengthM = distancesM[distancesM.length - 1];
  if (lengthM < MIN_LENGTH_M) {
    throw new InputError(sentences(phrase`the project has less than ${metres(MIN_LENGTH_M)} of track.`, omissions[0]));
  }
  checkOnward(points.map(({ position }) => position));
  const detailM = spacingFor(points);
  const heartline = fitRows(points, Math.max(detailM, smoothingM));
  const isLong = ({ first, last }: LaidSection): boolean => distancesM[last] - distancesM[first] >= MIN_SECTION_M;
  const kept = sections.some(isLong) ? sections.filter(isLong) : sections.slice(0, 1);
  const cuts = [0, ...kept.slice(1).map(({ first }) => first), points.length - 1];
  const fittedSections = kept.map((laid, index): FittedSection => {
    const [first, last] = [cuts[index], cuts[index + 1]];
    const [startM, endM] = [first, last].map((at) => (distancesM[at] * heartline.lengthM) / lengthM);
    return { laid, startM, endM, points: points.slice(first, last + 1), entryMps: points[laid.first].speedMps };
  });
  return { heartline, detailM, fittedSections, merged: sections.filter((section) => !kept.includes(section)) };
}

/** FVD++'s heartline, shifted and turned to meet the track where it has drifted to. The shift fades over `RETURN_M`. */
function returningFrom({ atM, frame }: Drift, heartline: BankedSpline): (distanceM: number) => Frame {
  const from = heartline.frameAt(atM);
  const turn = frame.orientation.clone().multiply(from.orientation.conjugate());
  const returned = easedChange(1, atM, RETURN_M);
  return (distanceM) => {
    const onLine = heartline.frameAt(distanceM);
    const carried = onLine.position.clone().sub(from.position).applyQuaternion(turn).add(frame.position);
    const share = 1 - returned(distanceM).value;
    onLine.position.lerp(carried, share);
    onLine.orientation.premultiply(new Quaternion().slerp(turn, share));
    return onLine;
  };
}

export function splineSectionOf(
  { heartline, detailM }: CutTrack,
  fitted: FittedSection,
  identity: SectionIdentity,
  drift?: Drift,
): Section {
  const lengthM = fitted.endM - fitted.startM;
  const [, ...inner] = placesAlong(lengthM, POINT_SPACING * detailM).slice(0, -1);
  const nearEnd = evenSteps(inner[0], inner[0] > END_POINTS * MIN_END_SPACING_M ? END_POINTS : 1).slice(0, -1);
  const placesM = [...nearEnd, ...inner, ...nearEnd.toReversed().map((fromEndM) => lengthM - fromEndM)];
  const frameAt = drift ? returningFrom(drift, heartline) : (distanceM: number): Frame => heartline.frameAt(distanceM);
  const points = placesM.map((intoM) => controlPointAt(frameAt(fitted.startM + intoM), DECIMALS));
  return { ...createSection('imported', { line: 'heartline', points }), ...identity };
}
