// What the app's views need from a report, in single precision to halve the cost of sending it.

import { toDegrees, wrap } from '../../core';
import type { TrackDesign } from '../../design';
import type { CarMotion, CarPlaces, Run, RunOn } from '../../dynamics';
import {
  carOfRow,
  drawnZonesOf,
  effortsOf,
  energyBudgetOf,
  loadColumnsOf,
  rowPlace,
  runOnOf,
  STEP_S,
  STEPS_PER_SECOND,
  trainLengthM,
} from '../../dynamics';
import { type Bones, boneCount, inSinglePrecision, LEG_JUMP_M, passagesOf, placeOnTrack } from '../../geometry';
import { checkLimits } from '../limits/checkLimits';
import { restraintOf } from '../limits/curves';
import type { Report } from '../report/report';
import { beforeFilterS } from '../ride/filter';
import { curvesViewsOf } from './curvesView';
import { gapViewsOf } from './gapViews';
import type { BreachView, DraftView, RideView, SectionView } from './views';

function boneOnRails(bones: Bones, bone: number): number {
  if (bones.routing) return Math.round(placeOnTrack(bones, bone * bones.spacingM) / bones.spacingM);
  return bones.isClosed ? wrap(bone, boneCount(bones) - 1) : bone;
}

function stepAtEachBone({ track: { bones }, run, train, row }: Report): Int32Array {
  const count = boneCount(bones);
  const steps = new Int32Array(count).fill(-1);
  const { carSetbackM, aheadM } = rowPlace(train, row);
  const boneAt = (step: number): number => Math.round((run.frontM[step] - carSetbackM + aheadM) / bones.spacingM);
  const cover = (from: number, to: number, step: number, isFallback = false): void => {
    for (let unwrapped = Math.min(from, to); unwrapped <= Math.max(from, to); unwrapped++) {
      const bone = boneOnRails(bones, unwrapped);
      if (bone < 0 || bone >= count) continue;
      const isFaster = !isFallback && Math.abs(run.speedMps[step]) > Math.abs(run.speedMps[steps[bone]]);
      if (steps[bone] < 0 || isFaster) steps[bone] = step;
    }
  };
  const last = run.frontM.length - 1;
  for (let step = 0; step <= last; step++) {
    const hasJumped = step === 0 || Math.abs(run.frontM[step] - run.frontM[step - 1]) > LEG_JUMP_M;
    cover(boneAt(hasJumped ? step : step - 1), boneAt(step), step);
  }

  // At the start and the finish, other rows stand on track that this row never reaches. It takes the first or last
  // step.
  const trainBones = Math.ceil(trainLengthM(train) / bones.spacingM);
  cover(boneAt(0) - 2 * trainBones, boneAt(0), 0, true);
  if (run.outcome === 'completed') cover(boneAt(last), boneAt(last) + trainBones, last, true);
  if (bones.isClosed && !bones.routing) steps[count - 1] = steps[0];
  return steps;
}

function sectionViews(report: Report): SectionView[] {
  const { track, trace, run } = report;
  const curvesViewOf = curvesViewsOf(report);
  const views: SectionView[] = track.sections.map((built) => ({
    id: built.section.id,
    startM: built.startM,
    endM: built.endM,
    entryHeadingRad: built.entryAttitude.headingRad,
    entry: null,
    curves: curvesViewOf(built),
  }));
  for (const { index, firstStep } of passagesOf(views, trace.distanceM)) {
    views[index].entry ??= { timeS: firstStep * STEP_S, speedMps: Math.abs(run.speedMps[firstStep]) };
  }
  return views;
}

/** Counts up to the summary's airtime. */
function runningAirtimeS({ run, rated }: Report): Float32Array {
  const airtimeS = new Float32Array(run.frontM.length);
  let steps = 0;
  for (let step = 0; step < airtimeS.length; step++) {
    steps += rated.airborne[step] ?? 0;
    airtimeS[step] = steps * STEP_S;
  }
  return airtimeS;
}

function breachViews({ filtered, train }: Report): BreachView[] {
  return checkLimits(filtered, STEPS_PER_SECOND, restraintOf(train)).map(({ axes, startS, endS }) => ({
    axes,
    startS: beforeFilterS(startS),
    endS: beforeFilterS(endS),
  }));
}

function carPlacesOf({ pivotM, places, immersionM }: CarMotion): CarPlaces {
  const columns = Object.entries(places).map(([freedom, column]) => [freedom, new Float32Array(column)]);
  return { pivotM, places: Object.fromEntries(columns), immersionM: immersionM && new Float32Array(immersionM) };
}

function trafficViewOf(run: Run, others: RunOn): Pick<RideView, 'moves' | 'otherFrontsM' | 'cars'> {
  const { moves = run.moves, otherFrontsM, otherCars = [] } = others;
  return { moves, otherFrontsM, cars: run.cars && [run.cars, ...otherCars].map((cars) => cars.map(carPlacesOf)) };
}

export function draftViewOf(design: TrackDesign, report: Report, others: RunOn = report): DraftView {
  const { track, run, trace, forces, train, zones } = report;
  const spinRadps = run.cars?.[carOfRow(train, report.row)].rates.spin;
  return {
    bones: inSinglePrecision(track.bones),
    sections: sectionViews(report),
    zones: drawnZonesOf(zones),
    gaps: gapViewsOf(report),
    train,
    heartlineM: design.designedFor.heartlineM,
    network: track.network,
    row: report.row,
    seat: report.seat,
    sensor: report.sensor,
    frontM: run.frontM,
    ...trafficViewOf(run, others),
    spinRateDps: spinRadps && Float32Array.from(spinRadps, toDegrees),
    rowDistanceM: new Float32Array(trace.distanceM),
    channels: {
      vertical: new Float32Array(forces.vertical),
      lateral: new Float32Array(forces.lateral),
      longitudinal: new Float32Array(forces.longitudinal),
      speed: new Float32Array(run.speedMps),
      rollRate: new Float32Array(trace.rollRateDps),
      intensity: new Float32Array(report.intensity),
    },
    breaches: breachViews(report),
    stepAtBone: stepAtEachBone(report),
    summary: report.summary,
  };
}

export function rideViewOf(
  design: TrackDesign,
  report: Report,
  isAlone = report.neighbours.coasters.length === 0,
): RideView {
  const { track, run, trace, train, course } = report;
  const efforts = effortsOf(course.incline, train, run);
  return {
    ...draftViewOf(design, report, isAlone ? report : runOnOf(report)),
    airtimeS: runningAirtimeS(report),
    energy: energyBudgetOf(course.incline, train, run, efforts),
    loads: loadColumnsOf({ bones: track.bones, zones: course.zones, train, run }, trace.forces, efforts),
  };
}
