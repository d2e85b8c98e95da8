// The curve of an element: a clamped uniform B-spline from each strict vertex to the next.
import { Vector3, Vector4 } from 'three';
import { calcBSplinePoint } from 'three/addons/curves/NURBSUtils.js';
import { clamp, evenSteps, intervalOf } from '../../core';
import { chordsOf } from '../fitting/pointChecks';
import type { Vertex } from './readElement';

const SAMPLE_M = 0.2;
const MIN_SAMPLES = 8;
/** A smaller change of direction at a strict vertex is left for the fit to smooth. */
const CORNER_RAD = 0.02;
/** A corner is rounded over this much track on either side, and more for each radian. */
const ROUNDING = { leastM: 3, perRadM: 4 };

export interface Corner {
  distanceM: number;
  angleRad: number;
}

export interface ElementCurve {
  positions: Vector3[];
  /** Along the curve as the file has it, with its corners sharp. */
  distancesM: number[];
  corners: Corner[];
}

function runsOf(vertices: readonly Vertex[]): Vertex[][] {
  const cuts = [...vertices.keys()].filter((at) => at === 0 || at === vertices.length - 1 || vertices[at].isStrict);
  return cuts.slice(1).map((to, index) => vertices.slice(cuts[index], to + 1));
}

/** Four control points or fewer make one Bézier curve. */
function splineOf(controls: Vector4[], degree: number): (t: number) => Vector3 {
  const spans = controls.length - degree;
  const knots = Array.from({ length: controls.length + degree + 1 }, (_, index) => clamp(index - degree, 0, spans));
  return (t) => {
    const { x, y, z, w } = calcBSplinePoint(degree, knots, controls, t);
    return new Vector3(x, y, z).divideScalar(w);
  };
}

function samplesOf(run: Vertex[]): Vector3[] {
  const degree = Math.min(3, run.length - 1);
  const pointAt = splineOf(
    run.map(({ position, weight }) => new Vector4(...position.toArray(), weight)),
    degree,
  );
  const chordsM = chordsOf(run.map(({ position }) => position));
  const samples = [run[0].position];
  for (let span = 0; span < run.length - degree; span++) {
    const longestM = Math.max(...chordsM.slice(span, span + degree));
    // A span at a clamped end runs up to `degree` times as fast as its vertices are apart.
    const isAtEnd = span === 0 || span === run.length - degree - 1;
    const count = Math.max(
      run.length > MIN_SAMPLES ? 1 : MIN_SAMPLES,
      Math.ceil(((isAtEnd ? degree : 1) * longestM) / SAMPLE_M),
    );
    for (const share of evenSteps(1, count).slice(1)) samples.push(pointAt(span + share));
  }
  return samples;
}

/** The way that a run leaves its first vertex. */
function departureOf(run: Vertex[]): Vector3 | undefined {
  const [{ position: first }] = run;
  return run
    .find(({ position }) => !position.equals(first))
    ?.position.clone()
    .sub(first);
}

/** Replaces the samples near a corner with a quintic Bézier curve, which leaves and meets the track with its bend. */
function roundOff({ positions, distancesM }: ElementCurve, { distanceM, angleRad }: Corner, roomM: number): void {
  const reachM = Math.min(roomM, ROUNDING.leastM + ROUNDING.perRadM * angleRad);
  const controls = [-1, -0.6, -0.2, 0.2, 0.6, 1].map((share) => {
    const atM = distanceM + share * reachM;
    const index = intervalOf(distancesM, atM);
    const fraction = (atM - distancesM[index]) / (distancesM[index + 1] - distancesM[index]) || 0;
    return new Vector4(...new Vector3().lerpVectors(positions[index], positions[index + 1], fraction).toArray(), 1);
  });
  const pointAt = splineOf(controls, 5);
  for (let index = intervalOf(distancesM, distanceM - reachM) + 1; distancesM[index] < distanceM + reachM; index++) {
    positions[index] = pointAt(0.5 + (distancesM[index] - distanceM) / (2 * reachM));
  }
}

export function elementCurveOf(vertices: readonly Vertex[]): ElementCurve {
  const curve: ElementCurve = { positions: [vertices[0].position], distancesM: [0], corners: [] };
  const { positions, distancesM, corners } = curve;
  let lengthM = 0;
  let arrival: Vector3 | undefined;
  for (const run of runsOf(vertices)) {
    const departure = departureOf(run);
    if (!departure) continue;
    const angleRad = arrival?.angleTo(departure) ?? 0;
    if (angleRad > CORNER_RAD) corners.push({ distanceM: lengthM, angleRad });
    arrival = departureOf(run.toReversed())?.negate();
    const samples = samplesOf(run);
    for (const [index, chordM] of chordsOf(samples).entries()) {
      lengthM += chordM;
      positions.push(samples[index + 1]);
      distancesM.push(lengthM);
    }
  }
  for (const [index, corner] of corners.entries()) {
    const beforeM = index > 0 ? (corner.distanceM - corners[index - 1].distanceM) / 2 : corner.distanceM;
    const afterM =
      index + 1 < corners.length ? (corners[index + 1].distanceM - corner.distanceM) / 2 : lengthM - corner.distanceM;
    roundOff(curve, corner, Math.min(beforeM, afterM));
  }
  return curve;
}
