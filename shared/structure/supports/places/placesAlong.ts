// Where automatic supports are wanted. They are spread between landmarks, so an edit moves only those near it.
import { betweenSorted } from '../../../core';
import { type Span, sectionAt } from '../../../geometry';
import { stepsAlong } from '../../rails/occupiedSpans';
import type { SupportSite } from '../SupportSite';
import { crestsAndValleysOf, gridCrossingsOf, type Landmark } from './landmarks';
import type { Stretch } from './stretches';

/** A section that is longer than this, such as an imported spline, is edited in parts. */
export const LONG_SECTION_M = 250;
/** Of two landmarks that are closer than this share of the spacing, one gives way. */
const APART = 0.75;
/** From the end of the rails to the last support. */
const FROM_END_M = 1.5;
const SNAP_M = 2;
const SAMPLE_M = 2.5;

export interface Place {
  distanceM: number;
  /** The track that is nearer to it than to its neighbours. */
  share: Span;
  stretch: Stretch;
  /** The landmark that it is counted from. Those that have the same should look alike. */
  fromM: number;
}

/** Bents, trusses and a spacing that was asked for are spread evenly, whatever the hills. */
const isEven = ({ style }: Stretch): boolean =>
  style.spacingM !== undefined || style.type === 'bent' || style.type === 'truss';

function landmarksOf(site: SupportSite, segment: Span, stretches: Stretch[]): Landmark[] {
  const { bones, network } = site.plan;
  const stretchAt = ({ distanceM }: Landmark): Stretch => sectionAt(stretches, distanceM);
  const isLong = ({ startM, endM }: Stretch): boolean => endM - startM > LONG_SECTION_M;
  const roomOf = (mark: Landmark): number => APART * stretchAt(mark).spacingAt(mark.distanceM);
  const isClearOf = (others: Landmark[]) => (mark: Landmark) => {
    const roomM = roomOf(mark);
    return others.every(({ distanceM }) => Math.abs(distanceM - mark.distanceM) > roomM);
  };
  const isRing = bones.isClosed && !network;
  const insetM = isRing ? 0 : Math.min(FROM_END_M, (segment.endM - segment.startM) / 2);
  const ends = [segment.startM + insetM, segment.endM - insetM].map((distanceM, index) => {
    const stretch = stretches[index * (stretches.length - 1)];
    return isRing || isEven(stretch)
      ? { distanceM: index === 0 ? segment.startM : segment.endM, isHeld: false }
      : { distanceM, isHeld: true };
  });
  const joints = stretches.slice(1).map((stretch, index) => ({
    distanceM: stretch.startM,
    isHeld: false,
    isFirm: isEven(stretch) || isEven(stretches[index]),
  }));
  const firm = [...ends, ...joints.filter(({ isFirm }) => isFirm)];
  // Sections often meet at a crest or a valley. On the joint itself, it does not move with an edit of either.
  const onJoint = (mark: Landmark): Landmark => {
    const { startM, endM } = stretchAt(mark);
    return {
      ...mark,
      distanceM: [startM, endM].find((atM) => Math.abs(atM - mark.distanceM) < SNAP_M) ?? mark.distanceM,
    };
  };
  const hills = crestsAndValleysOf(bones, segment)
    .map(onJoint)
    .filter((mark) => !isEven(stretchAt(mark)))
    .filter((mark, index, all) => index === 0 || mark.distanceM - all[index - 1].distanceM > roomOf(mark))
    .filter(isClearOf(firm));
  // A joint gives way to one just before it, so that a row of short sections is not a row of supports.
  const loose = joints
    .filter(({ isFirm, distanceM }, index) => !isFirm && distanceM - stretches[index].startM > roomOf(joints[index]))
    .filter(isClearOf([...firm, ...hills]));
  const grid = stretches.filter(isLong).flatMap((stretch) => gridCrossingsOf(bones, stretch, hills));
  return [...firm, ...hills, ...loose, ...grid].sort((a, b) => a.distanceM - b.distanceM);
}

/** In order along one unbroken length of rails. */
export function placesAlong(site: SupportSite, segment: Span, stretches: Stretch[]): Place[] {
  if (stretches.length === 0) return [];
  const marks = landmarksOf(site, segment, stretches);
  const places: Place[] = [];
  for (const [index, from] of marks.entries()) {
    const add = (distanceM: number, startM: number, endM: number): void => {
      const stretch = sectionAt(stretches, distanceM);
      places.push({ distanceM, share: { startM, endM }, stretch, fromM: from.distanceM });
    };
    const to = marks.at(index + 1);
    if (from.isHeld && from.distanceM !== marks[index - 1]?.distanceM) {
      const halfM = sectionAt(stretches, from.distanceM).spacingAt(from.distanceM) / 2;
      add(
        from.distanceM,
        Math.max(segment.startM, from.distanceM - halfM),
        Math.min(segment.endM, from.distanceM + halfM),
      );
    }
    if (!to || to.distanceM <= from.distanceM) continue;

    // The count of spacings so far is the integral of 1 / spacing, and supports stand at even steps of it.
    const stepsM = stepsAlong({ startM: from.distanceM, endM: to.distanceM }, SAMPLE_M);
    const counts = [0];
    for (let step = 1; step < stepsM.length; step++) {
      const middleM = (stepsM[step - 1] + stepsM[step]) / 2;
      counts.push(
        counts[step - 1] + (stepsM[step] - stepsM[step - 1]) / sectionAt(stretches, middleM).spacingAt(middleM),
      );
    }
    const total = counts[counts.length - 1];
    const [before, after] = [from, to].map(({ isHeld }) => (isHeld ? 0.5 : 0));
    const between = Math.max(0, Math.round(total - before - after + 0.1));
    const atM = (spacings: number): number =>
      betweenSorted(counts, stepsM, (total * (before + spacings)) / (before + between + after));
    for (let serial = 0; serial < between; serial++) add(atM(serial + 0.5), atM(serial), atM(serial + 1));
  }
  return places;
}
