// A recording against a design. Scripts rely on these columns and keys: add to them, but never rename one.

import type { Report } from '../analysis';
import { withoutLag } from '../analysis';
import { AXES, perAxis, STEP_S } from '../dynamics';
import { type Columns, type CsvDialect, numbers, writeCsv } from '../formats';
import type { Comparison, Fit, FitResult } from '../studies';
import type { recordingJson } from './summaryJson';

const known = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** A row for each step of the simulation that the recording covers. Forces are filtered, as the charts show them. */
export function writeComparisonCsv(
  comparison: Comparison,
  { trace, filtered }: Report,
  dialect: CsvDialect = 'comma',
): string {
  const { firstStep, recordedS, recorded, difference } = comparison;
  const columns: Columns<number> = {
    time_s: numbers(5, (index) => (firstStep + index) * STEP_S),
    recording_time_s: numbers(3, (index) => recordedS[index]),
    distance_m: numbers(4, (index) => trace.distanceM[firstStep + index]),
  };
  for (const axis of AXES) {
    const [ofRide, ofRecording, apart] = [filtered, recorded, difference].map((forces) => withoutLag(forces[axis]));
    columns[`g_${axis}_simulated`] = numbers(4, (index) => ofRide[firstStep + index]);
    columns[`g_${axis}_recorded`] = numbers(4, (index) => known(ofRecording[index]));
    columns[`g_${axis}_difference`] = numbers(4, (index) => known(apart[index]));
  }
  return writeCsv(columns, recordedS.keys(), dialect);
}

export interface Compared {
  report: Report;
  comparison: Comparison;
  /** Left out if no fit was asked for. */
  fitted?: FitResult;
}

function matchJson({ match, agreement, differences }: Fit['refitted']) {
  const difference = perAxis(differences, ({ rmsG, largestG, largestAtS }) => ({
    rms: rmsG,
    largest: largestG,
    time_s: largestAtS,
  }));
  return { match, agreement, difference_g: difference };
}

function fitJson({ fitted }: Compared) {
  if (!fitted) return {};
  if (!fitted.fit) return { fit: null, no_fit_reason: fitted.reason };
  const { friction, frictionModel, dragPerM, margins, row, missG, refitted, doubts } = fitted.fit;
  return {
    fit: {
      friction,
      friction_model: frictionModel,
      friction_margin: margins.friction,
      drag_per_m: dragPerM,
      drag_margin_per_m: margins.dragPerM,
      row,
      unexplained_g: missG,
      certain: doubts.length === 0,
      doubts,
      ...matchJson(refitted),
    },
  };
}

export function comparisonJson(compared: Compared, recording: ReturnType<typeof recordingJson>) {
  const { report, comparison } = compared;
  const { friction, frictionModel, dragPerM } = report.train;
  return {
    kind: 'comparison' as const,
    ...matchJson(comparison),
    coasting_s: comparison.coastingS,
    driven_s: comparison.drivenS,
    doubts: comparison.doubts,
    design: { friction, friction_model: frictionModel, drag_per_m: dragPerM, row: report.row },
    ...fitJson(compared),
    recording,
  };
}
