// The smoothest curve that passes within rounding of every point, however they are spaced.
//
// It is the spline with the least ∫|r‴|², since the change of curvature is what a designer keeps small. Such a spline
// can swing wide where a long step follows short ones. There it is drawn back towards the Catmull-Rom curve, which cannot.
import { CatmullRomCurve3, Vector3 } from 'three';
import type { Spline } from '../../core';
import { clamp, evenSteps, SplineFit, wrap } from '../../core';
import { derivativeOf } from '../../geometry';
import { checkOnward, chordsOf } from './pointChecks';
import { curvaturesOf, lengthThrough, runningTotals, wrappedLap } from './polyline';

const SAMPLE_M = 0.25;
/** Points are merged until they are this far apart, and this many steps of their rounding. */
const LEAST_STEP = { m: 0.5, roundings: 4 };
/** No point is trusted to less, so that the fit stays well conditioned. */
const LEAST_ROUNDING_M = 0.001;
/** How freely curvature is taken to wander, as the variance that it gains over a metre. */
const CURVATURE_WANDER_PER_M3 = 2e-6;
/** A step is a straight if it is this long, and this many times as long as one beside it. */
const LONG_STEP = { leastM: 24, leastRatio: 3 };
/** So is a step that is in line with one beside it, to within rounding. */
const IN_LINE = { leastStepM: 12, leastOffM: 0.01, mostOffM: 0.1 };
const FILLED_STEP_M = 5;
/** A hairpin can be rounded, unless it comes back along the very line that it went out on. */
const SHARPEST_TURN_RAD = 3.13;
const PIECES = { aboutM: 4, mostPerStep: 4 };
/** A lap is continued past both ends, so that the fit has none at the seam. */
const SEAM = { points: 12, lengthM: 150 };
/**
 * As a share of a step: how far the curve may lie from the Catmull-Rom curve. Samples of a real track stand for
 * something rounder than that, but typed points and .sp files do not.
 */
const MOST_STRAY = { sampled: 0.12, drawn: 0.03 };
const GUIDE_SHARES = [0.25, 0.5, 0.75];
const ROUNDS = { least: 2, most: 14 };
const WEIGHT_GROWTH = 4;
/** The pull towards the guide, against the stiffness of one step. */
const PULL = { first: 300, growth: 5 };

export interface GivenPoints {
  /** On a lap, the last is the first again. */
  positions: Vector3[];
  isLap: boolean;
  /** The step to which the points were rounded, or 0 if they were typed. */
  roundingM: number;
  /** Set for a .sp file, with the points before and after the track that steer its ends, if it has them. */
  catmullRom?: { before?: Vector3; after?: Vector3 };
}

/** The ends, and between them the means of runs of close points. */
function merged(positions: readonly Vector3[], leastM: number): Vector3[] {
  const [first, last] = [positions[0], positions[positions.length - 1]];
  let [from, to] = [1, positions.length - 2];
  while (from <= to && positions[from].distanceTo(first) < leastM) from++;
  while (from <= to && positions[to].distanceTo(last) < leastM) to--;
  const means: Vector3[] = [];
  while (from <= to) {
    const [start, sum] = [from, new Vector3()];
    while (from <= to && positions[from].distanceTo(positions[start]) < leastM) sum.add(positions[from++]);
    means.push(sum.divideScalar(from - start));
  }
  return [first, ...means, last];
}

/** With more points along each straight that has few, so that the bends beside it do not ripple into it. */
function withStraightsFilled(positions: Vector3[], { isLap, roundingM }: GivenPoints): Vector3[] {
  const chordsM = chordsOf(positions);
  const chordAt = (step: number): number => chordsM[isLap ? wrap(step, chordsM.length) : step] ?? Infinity;
  const curvaturesPerM = curvaturesOf(positions, isLap);
  const withinM = clamp(roundingM, IN_LINE.leastOffM, IN_LINE.mostOffM);
  // On a curvature κ, a point stands κab/2 off the line between points that are a before it and b after it.
  const isInLine = (index: number): boolean =>
    (curvaturesPerM[index] * chordAt(index - 1) * chordAt(index)) / 2 < withinM;
  const filled = chordsM.flatMap((chordM, step) => {
    const besideM = Math.min(chordAt(step - 1), chordAt(step + 1));
    const isLong = chordM >= Math.max(LONG_STEP.leastM, LONG_STEP.leastRatio * besideM);
    const isLinedUp = chordM >= IN_LINE.leastStepM && (isInLine(step) || isInLine(step + 1));
    if (!isLong && !isLinedUp) return positions[step];
    const spacingM = Math.max(FILLED_STEP_M, isLong ? 2 * besideM : chordM / 3);
    const shares = evenSteps(1, Math.ceil(chordM / spacingM));
    return shares.slice(0, -1).map((share) => positions[step].clone().lerp(positions[step + 1], share));
  });
  return [...filled, positions[positions.length - 1]];
}

/** For each step, the Catmull-Rom curve at `GUIDE_SHARES`. The centripetal form ties no knots between uneven points. */
function guidesOf(positions: Vector3[], { catmullRom }: GivenPoints): Vector3[][] {
  const { before, after } = catmullRom ?? {};
  const controls = [before ?? [], positions, after ?? []].flat();
  const curve = new CatmullRomCurve3(controls, false, catmullRom ? 'catmullrom' : 'centripetal');
  const firstStep = before ? 1 : 0;
  return positions
    .slice(1)
    .map((_, step) => GUIDE_SHARES.map((share) => curve.getPoint((firstStep + step + share) / (controls.length - 1))));
}

/** Along a spline from one site to the next, at even steps that include both. */
const samplesOf = (spline: Spline, fromM: number, toM: number, count: number): Vector3[] =>
  evenSteps(toM - fromM, count).map((intoM) => derivativeOf(spline, fromM + intoM, 0));

interface Step {
  lengthM: number;
  /** Points of the Catmull-Rom curve, and how far along the step each is. */
  guides: { position: Vector3; share: number }[];
  pull: number;
}

function stepsOf(positions: Vector3[], given: GivenPoints): Step[] {
  return guidesOf(positions, given).map((guides, step) => {
    const alongM = runningTotals(chordsOf([positions[step], ...guides, positions[step + 1]]));
    const lengthM = alongM[alongM.length - 1];
    return { lengthM, guides: guides.map((position, at) => ({ position, share: alongM[at + 1] / lengthM })), pull: 0 };
  });
}

/** Against a cost of ∫|r‴|², a point with a variance σ² weighs the curvature's wander over σ². */
function fitted(positions: Vector3[], weights: number[], steps: Step[], sitesM: number[]): Spline {
  const breaksM = steps.flatMap(({ lengthM }, step) =>
    evenSteps(lengthM, clamp(Math.round(lengthM / PIECES.aboutM), 1, PIECES.mostPerStep))
      .slice(1)
      .map((intoM) => sitesM[step] + intoM),
  );
  const fit = new SplineFit([0, ...breaksM], 3);
  fit.penalise(3, () => 1);
  for (const [index, position] of positions.entries()) fit.observe(sitesM[index], position.toArray(), weights[index]);
  for (const [step, { lengthM, guides, pull }] of steps.entries()) {
    for (const { position, share } of pull > 0 ? guides : [])
      fit.observe(sitesM[step] + share * lengthM, position.toArray(), pull / lengthM ** 5);
  }
  return fit.solve();
}

/** Each round raises the weights wherever the curve missed a point or left its guide, and updates the arc lengths. */
function splineThrough(positions: Vector3[], given: GivenPoints): { spline: Spline; sitesM: number[] } {
  const roundingM = Math.max(given.roundingM, LEAST_ROUNDING_M);
  const mostStray = given.catmullRom || given.roundingM === 0 ? MOST_STRAY.drawn : MOST_STRAY.sampled;
  const steps = stepsOf(positions, given);
  const weights = positions.map(() => CURVATURE_WANDER_PER_M3 / (roundingM ** 2 / 12));
  // Two points do not settle a curve, and a .sp file's ends are steered by points that the spline does not see.
  if (positions.length < 3 || given.catmullRom) steps[0].pull = steps[steps.length - 1].pull = PULL.first;
  for (let round = 1; ; round++) {
    const sitesM = runningTotals(steps.map(({ lengthM }) => lengthM));
    const spline = fitted(positions, weights, steps, sitesM);
    const missOf = (position: Vector3, atM: number): number => derivativeOf(spline, atM, 0).distanceTo(position);
    let isSettled = round >= ROUNDS.least;
    for (const [index, position] of positions.entries()) {
      if (missOf(position, sitesM[index]) <= Math.max(roundingM, 0.01)) continue;
      weights[index] *= WEIGHT_GROWTH;
      isSettled = false;
    }
    for (const [index, step] of steps.entries()) {
      const allowedM = mostStray * step.lengthM + roundingM;
      if (
        step.guides.some(({ position, share }) => missOf(position, sitesM[index] + share * step.lengthM) > allowedM)
      ) {
        step.pull = Math.max(PULL.first, PULL.growth * step.pull);
        isSettled = false;
      } else step.lengthM = lengthThrough(samplesOf(spline, sitesM[index], sitesM[index + 1], 6));
    }
    if (isSettled || round === ROUNDS.most) return { spline, sitesM };
  }
}

/** As points about `SAMPLE_M` apart. */
export function smoothCurveThrough(given: GivenPoints): Vector3[] {
  const { isLap, roundingM } = given;
  // Relative to the first point, so that track far from the origin keeps its precision.
  const [origin] = given.positions;
  const moved = (position: Vector3): Vector3 => position.clone().sub(origin);
  const { before, after } = given.catmullRom ?? {};
  const catmullRom = given.catmullRom && { before: before && moved(before), after: after && moved(after) };
  const wholeM = lengthThrough(given.positions);
  const leastM = Math.min(Math.max(LEAST_STEP.m, LEAST_STEP.roundings * roundingM), wholeM / 20);
  const distinct = merged(given.positions, leastM).map(moved);
  checkOnward(distinct, SHARPEST_TURN_RAD);
  const own = catmullRom ? distinct : withStraightsFilled(distinct, given);
  const stepCount = own.length - 1;
  const overlap = isLap ? Math.max(SEAM.points, Math.ceil(stepCount * Math.min(2, SEAM.lengthM / wholeM))) : 0;
  const positions = isLap ? wrappedLap(own, overlap) : own;
  const { spline, sitesM } = splineThrough(positions, { ...given, catmullRom });
  const [fromM, toM] = [sitesM[overlap], sitesM[overlap + stepCount]];
  const samples = samplesOf(spline, fromM, toM, Math.max(4, Math.ceil((toM - fromM) / SAMPLE_M)));
  const slip = isLap ? samples[0].clone().sub(samples[samples.length - 1]) : new Vector3();
  for (const [index, sample] of samples.entries())
    sample.addScaledVector(slip, index / (samples.length - 1)).add(origin);
  return isLap ? samples.with(-1, samples[0].clone()) : samples;
}
