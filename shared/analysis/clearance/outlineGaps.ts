// The gaps between two sets of rails on which riders may be anywhere at once.

import { Box3, Vector3 } from 'three';
import { evenSteps, PointGrid } from '../../core';
import { envelopeBoxes, reachOf } from '../../structure';
import { ridersAndTrack, type StandingTrack, trackAlone } from './gap';
import { fromOtherSide, passesOf, SAMPLE_M, type Sample, type SweepGap, sweepGapAt } from './sweepGaps';

/**
 * Two envelopes can lie across each other with no corner of either in the other. Then an edge of one goes right through
 * the other, which is wider than this.
 */
const PROBE_SPACING_M = 1.5;

/** Some of a coaster's rails. */
export interface Side {
  coaster: StandingTrack;
  samples: Sample[];
  /** No train is ever on them. */
  isIdle?: true;
}

type Counts = (one: Sample, other: Sample) => boolean;

const boxesOf = ({ coaster, isIdle }: Side): Box3[] => (isIdle ? trackAlone : ridersAndTrack)(coaster);

function pointsRound({ min, max }: Box3): Vector3[] {
  const stepsOf = (lowM: number, highM: number): number[] =>
    evenSteps(highM - lowM, Math.ceil((highM - lowM) / PROBE_SPACING_M)).map((intoM) => lowM + intoM);
  const [xsM, ysM] = [stepsOf(min.x, max.x), stepsOf(min.y, max.y).slice(1, -1)];
  return [
    ...xsM.flatMap((xM) => [min.y, max.y].map((yM) => new Vector3(xM, yM, 0))),
    ...ysM.flatMap((yM) => [min.x, max.x].map((xM) => new Vector3(xM, yM, 0))),
  ];
}

const offset = new Vector3();

/** An outline that lies beyond the end of other rails is at least as far from those as from the plane of that end. */
function leastGapM(here: Sample, { place, forward, faces }: Sample, reachM: number): number {
  if (faces === 0) return 0;
  const beyondM = faces * offset.subVectors(here.place, place).dot(forward);
  return beyondM - reachM * offset.crossVectors(here.forward, forward).length() - SAMPLE_M;
}

/** From points round the outline of one side to the boxes of the other. */
function gapsFrom(own: Side, other: Side, withinM: number, counts: Counts): SweepGap[] {
  const { coaster, samples } = own;
  const boxes = boxesOf(other);
  const [rails] = trackAlone(coaster);
  const points = [
    rails.getCenter(new Vector3()),
    ...[rails, ...(own.isIdle ? [] : envelopeBoxes(coaster.train))].flatMap(pointsRound),
  ];
  const probes = points.map((point) => ({ point, boxes }));
  const ownReachM = reachOf(boxesOf(own));
  const reachM = ownReachM + reachOf(boxes) + withinM + SAMPLE_M;
  const bounds = new Box3().setFromPoints(samples.map(({ place }) => place)).expandByScalar(reachM);
  const near = other.samples.filter(({ place }) => bounds.containsPoint(place));
  if (near.length === 0) return [];
  const grid = new PointGrid(near, reachM);
  return samples.flatMap((here) =>
    passesOf(
      grid,
      here.place,
      (passing) => leastGapM(here, passing, ownReachM) <= withinM && counts(here, passing),
    ).flatMap((passing) => sweepGapAt(probes, here, passing, withinM) ?? []),
  );
}

/** From the riders and track of one side to those of the other, as the first has them. */
export const outlineGaps = (one: Side, other: Side, withinM: number, counts: Counts = () => true): SweepGap[] => [
  ...gapsFrom(one, other, withinM, counts),
  ...gapsFrom(other, one, withinM, (there, here) => counts(here, there)).map(fromOtherSide),
];
