// The editable sections that might hold an FVD++ section's shape, each with the numbers that may be tuned to make it so.
import type { Report } from '../../analysis';
import {
  betweenEntries,
  betweenSorted,
  clamp,
  evenSteps,
  intervalOf,
  roundTo,
  toDegrees,
  unwrapAngle,
} from '../../core';
import { createSection, type SectionDraft } from '../../design';
import { STEP_S } from '../../dynamics';
import { distancesThrough } from '../../geometry';
import { type Keyframe, keyframe, type Over } from '../../sections';
import { keyframesThrough, type Samples } from './keyframesThrough';
import type { LaidPoint } from './layTrack';
import { FVD_STEP_S } from './PointMass';
import type { FvdCurve, FvdGraphed, Transition } from './project';
import { forceGraphOf } from './sectionSteps';
import type { FittedSection } from './splineSections';
import { extentOf, stretched } from './transitions';

/** How closely keyframes follow FVD++'s curves, and how far each may then be tuned. */
const FORCE_G = { tolerance: 0.02, leeway: 0.1 };
const FELT_G = { ...FORCE_G, tolerance: 0.008 };
const RATE_DPS = { tolerance: 0.3, leeway: 2 };
/** How far a section's extent may be tuned, as a share of it. */
const STRETCH = 0.02;
const TURN_LEEWAY_DEG = 1;
/** A curve is tuned at this many places, and in proportion between them. */
const MAX_ADJUSTMENTS = 3;
const MIN_LEG = 0.02;
const SAMPLES_PER_LEG = 48;
const STILL_DPS = 0.05;

export interface Candidate {
  adjustmentCount: number;
  /** Each adjustment runs from −1 to 1, and at 0 leaves the section as FVD++ has it. */
  draftAt(adjustments: readonly number[]): SectionDraft;
}

interface TunedCurve {
  keyframes: Keyframe[];
  leeway: number;
}

type Rate = keyof LaidPoint['ratesDps'];

const isStill = ({ points }: FittedSection, rate: Rate): boolean =>
  points.slice(1).every(({ ratesDps }) => Math.abs(ratesDps[rate]) < STILL_DPS);

/** Where a function's transitions end, within its section and apart from each other. */
function endsOf(transitions: Transition[], extent: number): number[] {
  const ends = stretched(transitions, extent).map(({ to }) => to);
  return [...ends.filter((end, index) => end - (ends[index - 1] ?? 0) > MIN_LEG && end < extent - MIN_LEG), extent];
}

/** The first adjustment stretches all the curves. */
function keyframed(kind: 'force' | 'geometric', over: Over, curves: Record<string, TunedCurve>): Candidate {
  let adjustmentCount = 1;
  const entries = Object.entries(curves).map(([name, curve]) => {
    const first = adjustmentCount;
    adjustmentCount += curve.leeway > 0 ? Math.min(MAX_ADJUSTMENTS, curve.keyframes.length) : 0;
    return { name, ...curve, first, last: adjustmentCount };
  });
  const draftAt = (adjustments: readonly number[]): SectionDraft => {
    const tuned = entries.map(({ name, keyframes, leeway, first, last }) => {
      const own = last > first ? adjustments.slice(first, last) : [0];
      const adjustmentAt = (index: number): number =>
        betweenEntries(own, (index * (own.length - 1)) / Math.max(1, keyframes.length - 1));
      const tune = ({ at, value, easing }: Keyframe, index: number): Keyframe =>
        keyframe(
          roundTo(at * (1 + STRETCH * adjustments[0]), 5),
          roundTo(value + leeway * adjustmentAt(index), 5),
          easing,
        );
      return [name, keyframes.map(tune)];
    });
    return createSection(kind, { over, ...Object.fromEntries(tuned) });
  };
  return { adjustmentCount, draftAt };
}

/** Places a section's points by time, or by distance along a line. */
class SectionAxis {
  readonly places: number[];
  readonly extent: number;

  constructor(
    private readonly fitted: FittedSection,
    readonly over: Over,
    private readonly line: 'rails' | 'heartline',
  ) {
    const { points } = fitted;
    const [{ node, railsM }] = points;
    if (over === 'time') this.places = points.map((point) => (point.node - node) * FVD_STEP_S);
    else this.places = line === 'rails' ? points.map((point) => point.railsM - railsM) : distancesThrough(points);
    this.extent = this.places[this.places.length - 1];
  }

  /** `ends` are where FVD++'s own transitions end, on this axis. */
  rateCurve(rate: Rate, ends: number[], isTuned: boolean): TunedCurve {
    const { fitted, over, line, places } = this;
    const rateFactorAt = (point: LaidPoint): number =>
      over === 'time' ? 1 : line === 'rails' ? point.speedMps : point.heartlineMps;
    const rateFactor = Math.max(1, rateFactorAt(fitted.points[fitted.points.length - 1]));
    const samples: Samples = {
      places,
      values: fitted.points.map((point) => point.ratesDps[rate] / rateFactorAt(point)),
    };
    const keyframes = isStill(fitted, rate)
      ? [keyframe(ends[ends.length - 1], 0)]
      : keyframesThrough(samples, ends, RATE_DPS.tolerance / rateFactor);
    return { keyframes, leeway: isTuned ? RATE_DPS.leeway / rateFactor : 0 };
  }
}

function forceCandidate(fitted: FittedSection, section: FvdGraphed, isFlat: boolean): Candidate {
  const axis = new SectionAxis(fitted, section.isByDistance ? 'distance' : 'time', 'rails');
  const extent = extentOf(section.roll, section.up, section.left);
  const forceCurve = (transitions: Transition[], entryG: number, isTuned: boolean): TunedCurve => {
    const ends = endsOf(transitions, extent);
    const bounds = [0, ...ends];
    const places = evenSteps(ends.length, SAMPLES_PER_LEG * ends.length).map((leg) => betweenEntries(bounds, leg));
    const graph = forceGraphOf(transitions, extent, entryG);
    const keyframes = keyframesThrough({ places, values: places.map((at) => graph.at(at)) }, ends, FORCE_G.tolerance);
    return { keyframes, leeway: isTuned ? FORCE_G.leeway : 0 };
  };
  const [{ normalG, lateralG }] = fitted.points;
  return keyframed('force', axis.over, {
    verticalG: forceCurve(section.up, normalG, true),
    lateralG: forceCurve(section.left, lateralG, !isFlat),
    rollRate: axis.rateCurve('twist', endsOf(section.roll, extent), !isFlat),
  });
}

/**
 * FVD++ leaves the rails' swing out of its speed, so in a quick roll its forces are not quite those of its own shape.
 * These keyframes follow what our train feels on that shape.
 */
function feltCandidate({ track, run, trace, forces }: Report, section: FvdGraphed): Candidate | null {
  const { startM, endM } = track.sections[track.sections.length - 1];
  const steps = [...run.frontM.keys()].slice(Math.max(0, run.frontM.findIndex((atM) => atM >= startM) - 1));
  if (run.outcome !== 'completed' || steps.length < 4) return null;
  const timeAtS = (atM: number): number => {
    const step = intervalOf(run.frontM, atM);
    return STEP_S * (step + (atM - run.frontM[step]) / (run.frontM[step + 1] - run.frontM[step]));
  };
  const [startS, endS] = [timeAtS(startM), timeAtS(endM)];
  const places = steps.map((step) => step * STEP_S - startS);
  const extent = extentOf(section.roll, section.up, section.left);
  const curveOf = (
    column: ArrayLike<number>,
    transitions: Transition[],
    { tolerance, leeway }: typeof FORCE_G,
  ): TunedCurve => {
    const ends = endsOf(transitions, extent).map((end) => (end * (endS - startS)) / extent);
    return {
      keyframes: keyframesThrough({ places, values: steps.map((step) => column[step]) }, ends, tolerance),
      leeway,
    };
  };
  return keyframed('force', 'time', {
    verticalG: curveOf(forces.vertical, section.up, FELT_G),
    lateralG: curveOf(forces.lateral, section.left, FELT_G),
    rollRate: curveOf(trace.rollRateDps, section.roll, RATE_DPS),
  });
}

function geometricCandidate(fitted: FittedSection, over: Over, isFlat: boolean): Candidate {
  const { section } = fitted.laid;
  const axis = new SectionAxis(fitted, over, 'heartline');
  const endsFor = (name: 'roll' | 'up' | 'left'): number[] => {
    if (section.kind === 'straight' && name === 'roll') return endsOf(section.roll, axis.extent);
    if (section.kind !== 'geometric') return [axis.extent];
    const own = new SectionAxis(fitted, section.isByDistance ? 'distance' : 'time', 'rails');
    return endsOf(section[name], own.extent).map((end) => betweenSorted(own.places, axis.places, end));
  };
  return keyframed('geometric', over, {
    pitchRate: axis.rateCurve('pitch', endsFor('up'), true),
    yawRate: axis.rateCurve('yaw', endsFor('left'), !isFlat),
    rollRate: axis.rateCurve('bank', endsFor('roll'), !isFlat),
  });
}

function straightCandidate({ startM, endM }: FittedSection): Candidate {
  const draftAt = ([stretch]: readonly number[]): SectionDraft =>
    createSection('straight', { lengthM: roundTo((endM - startM) * (1 + STRETCH * stretch), 3) });
  return { adjustmentCount: 1, draftAt };
}

/** FVD++'s leads are angles. Each turns at half the rate, and so takes twice the length. */
function curveCandidate({ points, startM, endM }: FittedSection, section: FvdCurve): Candidate {
  const { leadInDeg, leadOutDeg } = section;
  const percentFor = (leadDeg: number): number =>
    (200 * Math.max(0, leadDeg)) / (extentOf(section.roll) + leadInDeg + leadOutDeg);
  const turnRad = points.reduce((rad, { forward }) => unwrapAngle(Math.atan2(forward.x, -forward.z), rad), 0);
  const [entry, exit] = [points[0], points[points.length - 1]];
  const turnDeg = toDegrees(turnRad - Math.atan2(entry.forward.x, -entry.forward.z));
  const bankDeg = roundTo(-exit.bankDeg, 2);
  const draftAt = ([stretch, turn, pitch, easeIn, easeOut]: readonly number[]): SectionDraft =>
    createSection('curve', {
      lengthM: roundTo((endM - startM) * (1 + STRETCH * stretch), 3),
      turnDeg: roundTo(turnDeg + TURN_LEEWAY_DEG * turn, 3),
      exitPitchDeg: roundTo(toDegrees(Math.asin(exit.forward.y)) + TURN_LEEWAY_DEG * pitch, 3),
      bankDeg,
      exitBankDeg: bankDeg,
      easeInPercent: roundTo(clamp(percentFor(leadInDeg) * (1 + easeIn / 4), 5, 100), 2),
      easeOutPercent: roundTo(clamp(percentFor(leadOutDeg) * (1 + easeOut / 4), 0, 100), 2),
    });
  return { adjustmentCount: 5, draftAt };
}

/**
 * The closest match first. `isFlat` says that the track has so far neither turned nor rolled, which needs fewer adjustments.
 * `rideAsSpline` rides the track so far, with this section added as a spline.
 */
export function candidatesFor(
  fitted: FittedSection,
  isFlat: boolean,
  rideAsSpline: () => Report | null,
): (() => Candidate | null)[] {
  const { section } = fitted.laid;
  const overDistance = (): Candidate => geometricCandidate(fitted, 'distance', isFlat);
  switch (section.kind) {
    case 'straight':
      return [isStill(fitted, 'twist') ? () => straightCandidate(fitted) : overDistance];
    case 'curve':
      return [...(isStill(fitted, 'bank') ? [() => curveCandidate(fitted, section)] : []), overDistance];
    case 'force':
      return [
        () => forceCandidate(fitted, section, isFlat),
        () => {
          const ride = rideAsSpline();
          return ride && feltCandidate(ride, section);
        },
      ];
    case 'geometric':
      return section.isByDistance || section.fixedSpeedMps !== null
        ? [overDistance]
        : [() => geometricCandidate(fitted, 'time', isFlat), overDistance];
    default:
      return [];
  }
}

export const staysFlat = (fitted: FittedSection): boolean =>
  isStill(fitted, 'twist') && fitted.points.every(({ lateralG }) => Math.abs(lateralG) < FORCE_G.tolerance);
