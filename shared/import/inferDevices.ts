// An export has only the rails. This finds a station, then rides the track and adds a drive wherever it stalls.
import { createDevice } from '../design/design';
import type { Train } from '../design/settings';
import { bisect, clamp, extremesOf, roundUp } from '../math/scalar';
import { type Incline, inclineOf } from '../ride/coasting';
import { DEVICE_KINDS } from '../ride/devices';
import { ratedLaunch } from '../ride/devices/launch';
import { type Run, simulate } from '../ride/simulate';
import { trainLengthM } from '../ride/train';
import type { Zone } from '../ride/zones';
import type { Bones, Span } from '../track/bones';
import { GRAVITY_MPS2 } from '../units';
import { type Climb, lengthOf, Survey } from './survey';

const MIN_STATION_M = 10;
const STATION_MARGIN_M = 6;
const MIN_LAUNCH_M = 15;
const MIN_LAUNCH_MPS = 4;
const MIN_BRAKE_RUN_M = 25;
const MAX_BRAKE_RUN_M = 80;
const MAX_DRIVES = 12;
const MAX_SPEED_MPS = DEVICE_KINDS.launch.fields.speedMps.max;
/** A guessed launch or start is this much faster than one that only just gets round. */
const SPEED_MARGIN_MPS = 1.5;
/** A drive takes hold this far before the place where the train stalled. */
const RUN_UP_M = 3;

export interface Inference {
  /** In riding order from the station. On a circuit, distances run on into a second lap. */
  zones: Zone[];
  /** Set when there is no place for a station. */
  startSpeedMps: number | null;
}

/** The steady acceleration, in g, that changes a speed by this much over a span, with some to spare. */
export function strengthFor(speedMps: number, span: Span, atLeastG: number): number {
  const neededG = (speedMps * speedMps) / (2 * lengthOf(span) * GRAVITY_MPS2);
  return clamp(roundUp(1.15 * neededG, 0.05), atLeastG, 4);
}

const reachOf = ({ frontM }: Run): number => extremesOf(frontM).max;

/** It bites by degrees as the train comes onto it, and must be done by the time that the nose is in the station. */
function brakeOn(span: Span, train: Train, { frontM, speedMps }: Run): Zone {
  const arrivalMps = speedMps[frontM.findIndex((distanceM) => distanceM >= span.startM)] ?? 0;
  const biting = { ...span, startM: span.startM + Math.min(lengthOf(span), trainLengthM(train)) / 2 };
  return { ...span, device: createDevice('brake', { decelerationG: strengthFor(arrivalMps, biting, 0.4) }) };
}

class Guesser {
  private readonly incline: Incline;
  private readonly survey: Survey;
  private readonly climbs: Climb[];
  private readonly runways: Span[];
  private zones: Zone[] = [];

  constructor(
    private readonly bones: Bones,
    private readonly train: Train,
  ) {
    this.incline = inclineOf(bones);
    this.survey = new Survey(bones);
    this.climbs = this.survey.climbs();
    this.runways = this.survey.runways();
  }

  infer(): Inference {
    const station = this.findStation();
    if (!station)
      return {
        zones: [],
        startSpeedMps: this.leastSpeed((speedMps) => this.ride([], speedMps).outcome === 'completed'),
      };

    this.zones = [{ ...station, device: createDevice('station') }];
    const brakeRun = this.findBrakeRun(station);
    const finishM = brakeRun?.startM ?? this.bones.lengthM;
    let run = this.ride(this.zones);
    for (let drives = 0; drives < MAX_DRIVES && reachOf(run) < finishM - 1; drives++) {
      this.zones.push(this.driveFor(reachOf(run), finishM));
      run = this.ride(this.zones);
    }
    if (brakeRun) this.zones.push(brakeOn(brakeRun, this.train, run));
    return { zones: this.zones, startSpeedMps: null };
  }

  private ride(zones: Zone[], startSpeedMps = 0): Run {
    const setup = { train: this.train, startSpeedMps, startsInStation: true, endsAtRollback: true };
    return simulate({ incline: this.incline, zones }, setup);
  }

  private leastSpeed(isEnough: (speedMps: number) => boolean): number {
    return Math.min(MAX_SPEED_MPS, roundUp(bisect(isEnough, 0, MAX_SPEED_MPS, 0.25) + SPEED_MARGIN_MPS, 0.5));
  }

  /** On open track, the level straight that it starts with. On a circuit, a long one before a big climb. */
  private findStation(): Span | null {
    const { isClosed, lengthM } = this.bones;
    const straights = this.survey.levelStraights().filter((span) => lengthOf(span) >= MIN_STATION_M);
    // The second lap's copy of a straight that crosses the seam is the whole one.
    const whole = straights.filter(({ startM }) => startM > 0 && startM <= lengthM);
    const straight = isClosed ? this.likeliestStation(whole) : straights.find(({ startM }) => startM < MIN_STATION_M);
    if (!straight) return null;

    const platformM = Math.min(lengthOf(straight), trainLengthM(this.train) + STATION_MARGIN_M);
    const climb = this.climbs.find(({ startM }) => startM >= straight.endM - 1);
    if (!isClosed && climb && !climb.isRamp) return { startM: straight.startM, endM: straight.startM + platformM };
    // Before a lift the platform is at the straight's far end. Before a hill, most of the rest is the launch.
    const spareM = lengthOf(straight) - platformM;
    const startM = straight.startM + (isClosed ? (climb?.isRamp ? spareM : Math.min(spareM / 3, MIN_BRAKE_RUN_M)) : 0);
    return { startM, endM: startM + platformM };
  }

  private likeliestStation(straights: Span[]): Span | undefined {
    const climbScore = (span: Span): number => {
      const climb = this.climbs.find(({ startM }) => startM >= span.endM - 1);
      if (!climb || straights.some(({ startM }) => startM > span.endM && startM < climb.startM)) return 0;
      // A ramp is nearly always the lift, and a hill straight ahead is where a launch would lead.
      return climb.isRamp || climb.startM - span.endM < MIN_LAUNCH_M ? 10 * climb.riseM : 0;
    };
    const score = (span: Span): number => lengthOf(span) + climbScore(span);
    return straights.toSorted((a, b) => score(b) - score(a))[0];
  }

  private findBrakeRun(station: Span): Span | null {
    const endM = this.bones.isClosed ? station.startM + this.bones.lengthM : this.bones.lengthM;
    const runway = this.runways.find((span) => span.startM < endM && span.endM >= endM - 2);
    const runwayM = runway ? endM - runway.startM : 0;
    if (!this.bones.isClosed && runwayM < MIN_BRAKE_RUN_M) return null;
    const startM = endM - clamp(runwayM, MIN_BRAKE_RUN_M, MAX_BRAKE_RUN_M);
    return startM > station.endM + MIN_BRAKE_RUN_M ? { startM, endM } : null;
  }

  private driveFor(stallM: number, finishM: number): Zone {
    const freeFromM = this.zones[this.zones.length - 1].endM;
    const climb = this.climbs.find(({ endM }) => endM > Math.max(stallM - 5, freeFromM) && endM < finishM);
    const runway = climb && !climb.isRamp && this.launchRunway(freeFromM, climb.startM, stallM);
    if (climb && runway) return this.launchOn(runway, climb, finishM);

    const startM = Math.max(freeFromM, Math.min(stallM - RUN_UP_M, climb?.startM ?? Infinity));
    if (climb) return { startM, endM: climb.endM, device: createDevice('lift') };
    // Nothing is left to climb, so tyres carry the train home.
    return { startM, endM: finishM, device: createDevice('brake') };
  }

  /** The last runway that the train reaches between two places. */
  private launchRunway(fromM: number, toM: number, stallM: number): Span | undefined {
    return this.runways
      .map(({ startM, endM }) => ({ startM: Math.max(startM, fromM), endM: Math.min(endM, toM) }))
      .findLast((span) => lengthOf(span) >= MIN_LAUNCH_M && span.startM < stallM);
  }

  /** Just fast enough to reach the next place where another drive could be. */
  private launchOn(runway: Span, climb: Climb, finishM: number): Zone {
    const nextRamp = this.climbs.find(({ startM, isRamp }) => isRamp && startM > climb.endM);
    const nextRunway = this.runways.find((span) => span.startM > climb.endM && lengthOf(span) >= 3 * MIN_LAUNCH_M);
    const goalM = Math.min(finishM - 1, nextRamp?.startM ?? Infinity, nextRunway?.endM ?? Infinity);
    const launchAt = (speedMps: number): Zone => ({
      ...runway,
      device: createDevice('launch', ratedLaunch(this.train, speedMps, strengthFor(speedMps, runway, 0.5))),
    });
    const speedMps = this.leastSpeed((triedMps) => reachOf(this.ride([...this.zones, launchAt(triedMps)])) >= goalM);
    // A train that only has to be kept rolling is carried by a chain, as on the level top of a lift.
    return speedMps < MIN_LAUNCH_MPS ? { ...runway, device: createDevice('lift') } : launchAt(speedMps);
  }
}

export function inferDevices(bones: Bones, train: Train): Inference {
  return new Guesser(bones, train).infer();
}
