// A force or geometric section's curves, beside what its row really feels.

import { type BuiltSection, type Pass, passOver } from '../../build';
import { betweenSorted, toDegrees } from '../../core';
import { hasCurves } from '../../design';
import { type RowTrace, rowCount, STEP_S, traceRow, withRigidCars } from '../../dynamics';
import { type Bones, Frame, frameAt, UP } from '../../geometry';
import type { BuiltCurves, Over } from '../../sections';
import { Curve } from '../../sections';
import type { Report } from '../report/report';
import type { CurvesView, ExitView, FeltView } from './views';

/** The row's first pass forwards, within the train's. */
function stepsThrough({ distanceM }: RowTrace, pass: Pass, { startM, endM }: BuiltSection): number[] {
  const steps: number[] = [];
  for (const [into, speedMps] of pass.speedMps.entries()) {
    const step = pass.firstStep + into;
    if (distanceM[step] >= startM && distanceM[step] <= endM && speedMps >= 0) steps.push(step);
    else if (steps.length > 0) break;
  }
  return steps;
}

function offCurvesG({ section, curves }: BuiltSection, felt: FeltView): number | null {
  if (section.kind !== 'force' || felt.places.length === 0) return null;
  let worstG = 0;
  for (const name of ['verticalG', 'lateralG'] as const) {
    const start = curves?.starts[name];
    if (!start) continue;
    const curve = new Curve(section[name], start, section.over);
    for (const [index, at] of felt.places.entries()) {
      worstG = Math.max(worstG, Math.abs(curve.pointAt(at).value - felt[name][index]));
    }
  }
  return worstG;
}

/** On open track the ride ends as the front car leaves, so the speed that the curves were laid at is better. */
function exitSpeedMps({ places, distancesM }: BuiltCurves, over: Over, felt: FeltView): number | null {
  const last = places.length - 1;
  if (over === 'distance') return felt.speedMps.at(-1) ?? null;
  return (distancesM[last] - distancesM[last - 1]) / (places[last] - places[last - 1]);
}

function exitOf(bones: Bones, { endM, exitAttitude, exitFrame }: BuiltSection, speedMps: number | null): ExitView {
  const rails = frameAt(bones, endM, new Frame());
  const heartlineM = exitFrame.position.clone().sub(rails.position).dot(rails.axis(UP));
  return {
    // As the inspector gives it: that of the rails, if they were upright.
    heightM: exitFrame.position.y - heartlineM,
    pitchDeg: toDegrees(exitAttitude.pitchRad),
    headingDeg: toDegrees(exitAttitude.headingRad),
    bankDeg: toDegrees(exitAttitude.bankRad),
    speedMps,
  };
}

/** Returns a function, so that each row is traced once however many sections are shaped for it. */
export function curvesViewsOf(report: Report): (built: BuiltSection) => CurvesView | undefined {
  const { track, run, train } = report;
  const traces = new Map(report.seat === null && !run.cars && !report.sensor ? [[report.row, report.trace]] : []);
  return (built) => {
    const { section, curves, startM } = built;
    if (!curves || !hasCurves(section)) return undefined;
    const row = Math.min(section.row, rowCount(train));
    const trace = traces.get(row) ?? traceRow(track.bones, withRigidCars(run), train, row);
    traces.set(row, trace);
    const pass = passOver(report, built);
    const steps = pass ? stepsThrough(trace, pass, built) : [];
    const isBackwards = pass?.isBackwards ?? false;
    const facing = isBackwards ? -1 : 1;
    const column = (valueAt: (step: number) => number): Float32Array => Float32Array.from(steps, valueAt);
    const felt: FeltView = {
      places: column((step) => betweenSorted(curves.distancesM, curves.places, trace.distanceM[step] - startM)),
      timesS: column((step) => step * STEP_S),
      speedMps: column((step) => facing * run.speedMps[step]),
      verticalG: column((step) => trace.forces.vertical[step]),
      lateralG: column((step) => facing * trace.forces.lateral[step]),
      rollRateDps: column((step) => facing * trace.rollRateDps[step]),
    };
    const exit = exitOf(track.bones, built, exitSpeedMps(curves, section.over, felt));
    return { ...curves, over: section.over, exit, row, isBackwards, felt, offCurvesG: offCurvesG(built, felt) };
  };
}
