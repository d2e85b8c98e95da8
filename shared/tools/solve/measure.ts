// A section's figures, each of which changes smoothly with the design so that a solver can follow it.

import { type BuiltSection, behindLeadM, type Pass, passOver } from '../../build';
import { betweenSorted, evenSteps, toDegrees, wrap } from '../../core';
import { hasCurves, isMovingTrack } from '../../design';
import type { Run, Train } from '../../dynamics';
import { middleRow, perAxis, rowCount, rowSetbackM, traceRow } from '../../dynamics';
import { type Bones, Frame, frameAt, UP } from '../../geometry';
import type { SectionFigures } from './goals';

const SCAN_M = 1;
/** A heading this little short of north reads 0, and not 360. */
const ROUNDING_DEG = 0.05;

export interface MeasuredRun {
  run: Run;
  train: Train;
  /** For sections that name no row of their own. */
  row?: number;
}

/** The top of the parabola through the largest value and its neighbours, at a fractional index. */
function peakOf(values: ArrayLike<number>): { index: number; value: number } {
  let index = 0;
  for (let other = 1; other < values.length; other++) if (values[other] > values[index]) index = other;
  const [before, value, after] = [values[index - 1], values[index], values[index + 1]];
  const bend = before - 2 * value + after;
  if (!(bend < 0)) return { index, value };
  const offset = (before - after) / (2 * bend);
  return { index: index + offset, value: value - (bend * offset * offset) / 2 };
}

const troughOf = (values: ArrayLike<number>): number => -peakOf(Array.from(values, (value) => -value)).value;

/** The last steps in which the leading car goes forwards from one place past another; null if it never does. */
function stepsBetween({ frontM, outcome }: Pass, fromM: number, toM: number): { first: number; end: number } | null {
  const endM = outcome === 'completed' ? Math.min(toM, frontM[frontM.length - 1]) : toM;
  const last = frontM.findIndex((atM) => atM >= endM);
  const first = frontM.subarray(0, last).findLastIndex((atM) => atM < fromM);
  return last < 0 ? null : { first: Math.max(0, first), end: last + 1 };
}

/** Some steps of a run, as a run of their own. */
function partOf(run: Run, first: number, end: number): Run {
  const [frontM, speedMps, accelerationMps2] = [run.frontM, run.speedMps, run.accelerationMps2].map((column) =>
    column.subarray(first, end),
  );
  return { ...run, frontM, speedMps, accelerationMps2, moves: undefined };
}

function riddenFigures(bones: Bones, built: BuiltSection, crestM: number, { run, train, row }: MeasuredRun) {
  const { section, startM, endM } = built;
  const ownRow = Math.min(hasCurves(section) ? section.row : (row ?? middleRow(train)), rowCount(train));
  const whole = passOver({ track: { bones }, train, run }, built);
  if (!whole) return null;
  const setbackM = behindLeadM(train, whole, rowSetbackM(train, ownRow));
  const steps = stepsBetween(whole, startM + setbackM, endM + setbackM);
  if (!steps) return null;
  const [frontM, speedMps] = [whole.frontM, whole.speedMps].map((column) => column.subarray(steps.first, steps.end));
  const [first, end] = [whole.firstStep + steps.first, whole.firstStep + steps.end];
  // The track's own moves are timed from the start of the run.
  const { vertical, lateral } = isMovingTrack(section)
    ? perAxis(traceRow(bones, run, train, ownRow).forces, (column) => column.subarray(first, end))
    : traceRow(bones, partOf(run, first, end), train, ownRow).forces;
  const at = (column: Float64Array, placeM: number): number => betweenSorted(frontM, column, placeM + setbackM);
  // The first and last steps fall outside the section, and are brought to its ends.
  const within = (column: Float64Array): number[] => [at(column, startM), ...column.slice(1, -1), at(column, endM)];
  return {
    crestSpeed: at(speedMps, crestM),
    exitSpeed: at(speedMps, endM),
    peakVertical: peakOf(within(vertical)).value,
    leastVertical: troughOf(within(vertical)),
    peakLateral: peakOf(within(lateral).map(Math.abs)).value,
  };
}

const UNRIDDEN = { crestSpeed: null, exitSpeed: null, peakVertical: null, leastVertical: null, peakLateral: null };

export function measureSection(
  bones: Bones,
  built: BuiltSection,
  heartlineM: number,
  measured?: MeasuredRun,
): SectionFigures {
  const { startM, endM, exitAttitude, exitFrame } = built;
  const exit = exitFrame.axis(UP).multiplyScalar(-heartlineM).add(exitFrame.position);
  const frame = new Frame();
  const scans = Math.max(2, Math.ceil((endM - startM) / SCAN_M));
  const heightsM = evenSteps(endM - startM, scans).map((intoM) => frameAt(bones, startM + intoM, frame).position.y);
  const top = peakOf(heightsM);
  // Moving track lies where a train drives onto it, and ends where it has moved to.
  const movedM = isMovingTrack(built.section) ? [exit.y] : [];
  const crestM = startM + ((endM - startM) * top.index) / scans;
  return {
    exitHeight: exitFrame.position.y - heartlineM,
    exitPitch: toDegrees(exitAttitude.pitchRad),
    exitHeading: wrap(toDegrees(exitAttitude.headingRad) + ROUNDING_DEG, 360) - ROUNDING_DEG,
    exitBank: toDegrees(exitAttitude.bankRad),
    exitEast: exit.x,
    exitSouth: exit.z,
    topHeight: Math.max(top.value, ...movedM),
    bottomHeight: Math.min(troughOf(heightsM), ...movedM),
    length: endM - startM,
    ...((measured && riddenFigures(bones, built, crestM, measured)) ?? UNRIDDEN),
  };
}
