// Finds a way home: straightens the track out, then rides candidate connectors and keeps the best.
import { type Report, rideTrack } from '../analysis/report';
import { createDevice, createSection, type Design, type SectionDraft, type SectionValues } from '../design/design';
import { insertSections, removeSections, sectionsOf } from '../design/edits';
import { brakeLengthM } from '../design/goals';
import { type Approach, PALETTE } from '../design/palette';
import { InputError } from '../errors';
import { clamp, roundUp } from '../math/scalar';
import { buildTrack } from '../track/buildTrack';
import { describeSpeed, GRAVITY_MPS2 } from '../units';
import { autoBankSections } from './autoBankSections';
import { intrusionsBeyond } from './clearance';
import { type Envelope, excessBeyond } from './comfort';
import { approachAfter } from './riddenTrack';
import { sizePiece } from './sizePiece';

const COMFORT: Envelope = { minVerticalG: -0.6, maxVerticalG: 4, maxLateralG: 1.1, maxStepG: 0.2, maxRollRateDps: 200 };
const BRAKE_G = 0.6;
const GROUND_CLEARANCE_M = 0.4;
/** Sideways pull, in g, of the turns to try: brisk first, then wide and gentle, then tight and short. */
const TURN_PULLS_G = [2, 1.2, 3, 0.7];
const RISE_SHARES = [0, 0.3, 0.55];
const SIDES = ['shortest', 'left', 'right'] as const;
/** Nearly level and unbanked track needs no section of its own to straighten out. */
const SETTLED_DEG = 12;

interface Candidate {
  design: Design;
  report: Report;
  faults: { stall: number; ground: number; comfort: number; crowding: number };
}

export interface Closure {
  design: Design;
  /** What still falls short, and what would help; null if nothing does. */
  advice: string | null;
}

const costOf = ({ faults }: Candidate): number => faults.stall + faults.ground + faults.comfort + faults.crowding;

const append = (design: Design, draft: SectionDraft): Design =>
  insertSections(design, sectionsOf(design).length, [draft]);

function straightened(design: Design): Design {
  const [track] = design.tracks;
  const approach = approachAfter(track, track.sections.length);
  if (Math.abs(approach.pitchDeg) < SETTLED_DEG && Math.abs(approach.bankDeg) < SETTLED_DEG) return design;
  return append(design, sizePiece(PALETTE.levelOut, approach, track.designedFor));
}

/** Connectors to try, the likeliest first. */
function* connectorsFor(approach: Approach, stationHeightM: number): Generator<SectionDraft> {
  const { train, speedMps } = approach;
  const spareM = Math.max(0, speedMps ** 2 / (2 * GRAVITY_MPS2) + approach.heightM - stationHeightM);
  const fastestMps = Math.max(speedMps, Math.sqrt(2 * GRAVITY_MPS2 * spareM));
  const runInM = Math.min(500, brakeLengthM(train, Math.sqrt(1.6 * GRAVITY_MPS2 * spareM), 3, BRAKE_G));
  const devices = [createDevice('brake', { decelerationG: BRAKE_G, fromM: -runInM })];
  for (const pullG of TURN_PULLS_G) {
    for (const riseShare of RISE_SHARES) {
      for (const side of riseShare === 0 ? SIDES : SIDES.slice(1)) {
        const values: SectionValues<'connector'> = {
          side,
          turnRadiusM: Math.round(clamp(fastestMps ** 2 / (pullG * GRAVITY_MPS2), 6, 300)),
          riseM: Math.round(Math.min(100, (riseShare * speedMps ** 2) / (2 * GRAVITY_MPS2))),
          runInM,
        };
        yield createSection('connector', { name: 'Return', ...values, devices });
      }
    }
  }
}

function ridden(design: Design): Report | null {
  const { track, problem } = buildTrack(design.tracks[0]);
  return track && !problem ? rideTrack(design.tracks[0], track, null, { endsAtRollback: true }) : null;
}

function tryConnector(open: Design, connector: SectionDraft, fromM: number, costToBeat: number): Candidate | null {
  let design = append(open, connector);
  const { track } = buildTrack(design.tracks[0]);
  if (!track?.bones.isClosed) return null;
  const { lowestM, crowdedM } = intrusionsBeyond(track.bones, design.tracks[0].train.heartlineM, fromM);
  const ground = lowestM < GROUND_CLEARANCE_M ? 3 + GROUND_CLEARANCE_M - lowestM : 0;
  const crowding = crowdedM > 0 ? 0.2 + Math.min(0.2, crowdedM / 100) : 0;
  if (ground + crowding >= costToBeat) return null;

  let report = rideTrack(design.tracks[0], track, null, { endsAtRollback: true });
  if (report.run.outcome === 'completed') {
    design = autoBankSections(design, [sectionsOf(design).at(-1)?.id ?? ''], 0);
    report = ridden(design) ?? report;
  }
  const homeShare = (report.run.frontM.at(-1) ?? 0) / track.bones.lengthM;
  const isTooFast = report.summary.findings.some(({ rule }) => rule === 'station-arrival');
  const stall = report.run.outcome === 'completed' ? 0 : 1000 * (2 - homeShare);
  const comfort = stall > 0 ? 0 : excessBeyond(report, fromM, COMFORT) + (isTooFast ? 1 : 0);
  return { design, report, faults: { stall, ground, comfort, crowding } };
}

function energyAdvice({ report }: Candidate, fromM: number): string {
  const { run, track, train } = report;
  const stall = report.summary.findings.find(({ shortfall }) => shortfall);
  if (!stall?.shortfall) return 'The circuit is closed, but a device holds the train before it gets home.';
  if (stall.distanceM < fromM)
    return `The circuit is closed, but the train stops before it reaches the return. ${stall.message}`;
  // Past the hill that stops it, the train still has the rest of the way to roll.
  const leftM = track.bones.lengthM - (run.frontM.at(-1) ?? 0);
  const heightM = roundUp(stall.shortfall.heightM + train.friction * leftM + 1, 1);
  const speed = describeSpeed(Math.sqrt(2 * GRAVITY_MPS2 * heightM));
  return `The circuit is closed, but the train hasn’t the energy to get home. About ${heightM} m more of lift would do it, or a launch worth ${speed} from rest, or ending the track nearer the station.`;
}

function adviceOn(best: Candidate, fromM: number): string | null {
  const { stall, ground, comfort, crowding } = best.faults;
  if (stall > 0) return energyAdvice(best, fromM);
  if (ground > 0)
    return 'The circuit is closed, but the return runs into the ground. End the track higher up, or closer to level.';
  if (comfort > 0.3)
    return 'The circuit is closed, but the return is rough at this speed. A trim or a brake before it would help.';
  return crowding > 0
    ? 'The circuit is closed, but the return passes very close to other track. Try its First turn and Rise.'
    : null;
}

/** A connector that is already there is replaced. */
export function closeCircuit(given: Design): Closure {
  const unclosed = removeSections(
    given,
    sectionsOf(given).flatMap(({ id, kind }) => (kind === 'connector' ? [id] : [])),
  );
  const { track, problem } = buildTrack(unclosed.tracks[0]);
  if (problem) throw new InputError(`The circuit cannot be closed yet: ${problem.message}`);
  if (!track) throw new InputError('There is no track to close yet. Start with a station.');
  if (track.bones.isClosed) throw new InputError('The circuit is closed already.');

  const open = straightened(unclosed);
  const [design] = open.tracks;
  let best: Candidate | null = null;
  for (const connector of connectorsFor(approachAfter(design, design.sections.length), design.start.yM)) {
    const candidate = tryConnector(open, connector, track.bones.lengthM, best ? costOf(best) : Infinity);
    if (candidate && (!best || costOf(candidate) < costOf(best))) best = candidate;
    if (best && costOf(best) === 0) break;
  }
  if (!best) throw new InputError('No smooth way home was found from here. Add a straight or a turn, and try again.');
  return { design: best.design, advice: adviceOn(best, track.bones.lengthM) };
}
