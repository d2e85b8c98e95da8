// The one place where trains move. A train is a signed position and speed along the rails.
import type { Train } from '../design/settings';
import { smoothstep } from '../math/easing';
import type { Bones } from '../track/bones';
import { coastingAcceleration, type Incline } from './coasting';
import { DEVICE_KINDS } from './devices';
import type { DeviceKind } from './devices/device';
import { stationStop } from './stationStop';
import type { Zone } from './zones';

export const STEPS_PER_SECOND = 60;
export const STEP_S = 1 / STEPS_PER_SECOND;

/** Farther than any train travels in a step. */
const LOOKAHEAD_M = 5;

export interface Course {
  incline: Incline;
  zones: Zone[];
}

export interface TrainState {
  readonly train: Train;
  /** The front car's distance along the rails. It keeps counting round a circuit. */
  frontM: number;
  speedMps: number;
  /** Whether drives still push this train. */
  isPowered: boolean;
  /** Where the front car is to stop, once a station has taken the train in. */
  markM: number | null;
}

type Direction = 1 | -1;

/** How much of the train, from nose to tail, is on a zone. Negative for the gap between them. */
export function overlapM(bones: Bones, zone: Zone, train: Train, frontM: number): number {
  const trainM = train.cars * train.carLengthM;
  const zoneM = zone.endM - zone.startM;
  const middleM = frontM + train.carLengthM / 2 - trainM / 2;
  let apartM = middleM - (zone.startM + zone.endM) / 2;
  if (bones.isClosed) apartM -= bones.lengthM * Math.round(apartM / bones.lengthM);
  return Math.min(trainM, zoneM, (trainM + zoneM) / 2 - Math.abs(apartM));
}

/** One train's equation of motion, for the length of a step. */
export class Motion {
  private readonly zonesNearby: Zone[];

  constructor(
    private readonly course: Course,
    private readonly state: TrainState,
  ) {
    const { bones } = course.incline;
    this.zonesNearby = course.zones.filter((zone) => overlapM(bones, zone, state.train, state.frontM) > -LOOKAHEAD_M);
  }

  /**
   * The way the train is moving or, from rest, the way it sets off. It is 0 if friction or a brake wins
   * either way, which is how they hold a train without ever pushing it.
   */
  direction(): Direction | 0 {
    const { frontM, speedMps } = this.state;
    if (speedMps !== 0) return speedMps > 0 ? 1 : -1;
    if (this.accelerationAt(frontM, 0, 1) > 0) return 1;
    return this.accelerationAt(frontM, 0, -1) < 0 ? -1 : 0;
  }

  acceleration(): number {
    const direction = this.direction();
    return direction === 0 ? 0 : this.accelerationAt(this.state.frontM, this.state.speedMps, direction);
  }

  /** Friction flips with the direction, so a step in which the train halts is split at that instant. */
  advance(): void {
    const restOfStepS = this.coast(STEP_S);
    if (restOfStepS > 0) this.coast(restOfStepS);
  }

  /** One Runge–Kutta step, cut short if the train halts. Returns the time left over. */
  private coast(durationS: number): number {
    const direction = this.direction();
    if (direction === 0) return 0;
    const { state } = this;
    const { frontM, speedMps: v1 } = state;
    const halfS = durationS / 2;
    const a1 = this.accelerationAt(frontM, v1, direction);
    const v2 = v1 + a1 * halfS;
    const a2 = this.accelerationAt(frontM + v1 * halfS, v2, direction);
    const v3 = v1 + a2 * halfS;
    const a3 = this.accelerationAt(frontM + v2 * halfS, v3, direction);
    const v4 = v1 + a3 * durationS;
    const a4 = this.accelerationAt(frontM + v3 * durationS, v4, direction);
    const endSpeedMps = v1 + (durationS * (a1 + 2 * a2 + 2 * a3 + a4)) / 6;

    if (direction * endSpeedMps > 0) {
      state.frontM += (durationS * (v1 + 2 * v2 + 2 * v3 + v4)) / 6;
      state.speedMps = endSpeedMps;
      return 0;
    }
    const haltS = v1 === 0 ? durationS : (durationS * v1) / (v1 - endSpeedMps);
    state.frontM += (v1 * haltS) / 2;
    state.speedMps = 0;
    return durationS - haltS;
  }

  private accelerationAt(frontM: number, speedMps: number, direction: Direction): number {
    const { incline } = this.course;
    const { train, isPowered, markM } = this.state;
    let accelerationMps2 = coastingAcceleration(incline, train, frontM, speedMps, direction);
    for (const zone of this.zonesNearby) {
      const onZoneM = overlapM(incline.bones, zone, train, frontM);
      if (onZoneM <= 0) continue;
      const fullOverlapM = Math.min(train.cars * train.carLengthM, zone.endM - zone.startM);
      const grip = smoothstep(onZoneM / Math.min(train.carLengthM / 2, fullOverlapM));
      const contact = { speedMps, direction, grip, coverage: onZoneM / fullOverlapM, isPowered };
      const kind: DeviceKind = DEVICE_KINDS[zone.device.kind];
      accelerationMps2 = kind.act(zone.device, accelerationMps2, contact);
    }
    return markM === null ? accelerationMps2 : stationStop(accelerationMps2, speedMps, direction, markM - frontM);
  }
}

/** Advances every train by 1/60 s. */
export function step(course: Course, trains: readonly TrainState[]): void {
  for (const state of trains) new Motion(course, state).advance();
}
