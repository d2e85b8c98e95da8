// The timetables that go with a report.

import { loneTraffic, plannedTurnBacksOf, STEP_S, withoutSpin } from '../../dynamics';
import { type Timetable, timetableOf } from '../checks/timetable';
import type { Report } from './report';

export interface Signalling {
  /** Of the run that is played. If the trains cannot all run, it has one train. */
  played: Timetable;
  /** Of all the trains, up to a steady cycle or a fault. Null if there is one block and nothing moves. */
  charted: Timetable | null;
}

function loneTimetableOf({ track, course, train, run }: Report): Timetable {
  const setup = { train: withoutSpin(train), startSpeedMps: run.speedMps[0], startsInStation: run.speedMps[0] === 0 };
  const traffic = loneTraffic(course, setup);
  while (traffic.interlocking.step < run.frontM.length && !traffic.fault && !traffic.hasFinished) traffic.advance();
  return timetableOf(track, traffic);
}

/** A shuttle goes to and fro over all of its track, so that is one block. */
function shuttleTimetableOf({ track, run }: Report): Timetable {
  const endS = run.frontM.length * STEP_S;
  const rails = [{ startM: 0, endM: track.bones.lengthM }];
  const block = {
    name: 'The whole track',
    rails,
    waitM: run.frontM[0],
    visits: [{ train: 0, startS: 0, endS }],
    kept: [],
  };
  const still = { switches: [], carriages: [], waits: [] };
  return { trains: 1, blocks: [block], ...still, cycle: null, firstLapS: endS, endS, hasFault: false };
}

export function signallingOf(report: Report): Signalling {
  const { course, trafficFault, circulation, track } = report;
  if (!course.network && plannedTurnBacksOf(course.zones) > 0)
    return { played: shuttleTimetableOf(report), charted: null };
  const ofAll = circulation.capacity?.timetable;
  const played = ofAll && !trafficFault ? ofAll : loneTimetableOf(report);
  const charted = ofAll ?? played;
  // The rest of open track, after its last place to wait, is hardly a block of its own.
  const blockCount = charted.blocks.length - (track.bones.isClosed ? 0 : 1);
  return { played, charted: blockCount > 1 || course.network ? charted : null };
}
