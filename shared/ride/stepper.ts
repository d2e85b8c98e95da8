// The one place where trains move. A train is a signed position and speed along the rails.
import type { Train } from '../design/settings';
import { smoothstep } from '../math/easing';
import type { Ground } from '../park/ground';
import { type Bones, offsetFromMiddleM, type Span } from '../track/bones';
import { GRAVITY_MPS2 } from '../units';
import { FreeCars } from './bodies/FreeCars';
import { STEP_S } from './clock';
import { coastingAcceleration, type Incline } from './coasting';
import { DEVICE_KINDS } from './devices';
import type { Contact, DeviceKind } from './devices/device';
import { stopOnMark } from './stopOnMark';
import { trainLengthM, trainMassKg, trainSpanM } from './train';
import { lastLegFromM, plannedTurnBacksOf, type Zone } from './zones';

/** Farther than any train travels in a step. */
const LOOKAHEAD_M = 5;

/** The least time over which a drive takes hold of a train, and lets go. */
const TAKE_UP_S = 0.15;

export interface Course {
  incline: Incline;
  zones: Zone[];
  /** For its lakes. Without it, every channel has still water of its own. */
  ground?: Ground;
}

type Direction = 1 | -1;

/** What a device remembers of a train. */
interface Visit {
  turnBacksOnEntry: number;
  restS: number;
}

/** An order to stop on a device at the end of a block. */
export interface Hold {
  zone: Zone;
  /** Where the front car is to wait. */
  frontM: number;
  /** The most that the device can brake, over and above cutting its drive. */
  stoppingG: number;
}

export interface TrainState {
  readonly train: Train;
  /** The front car's distance along the rails. It keeps counting round a circuit. */
  frontM: number;
  speedMps: number;
  /** The way it last moved; 0 until it has. */
  lastDirection: Direction | 0;
  turnBacks: number;
  readonly plannedTurnBacks: number;
  /** After its last planned turn-back, the train is on its way home once the front car is past here. */
  readonly lastLegFromM: number;
  readonly visits: Map<Zone, Visit>;
  /** Where the front car is to stop, once a station has taken the train in. */
  markM: number | null;
  /** Set while the block ahead is taken. */
  hold: Hold | null;
  /** For a train whose cars spin or float. */
  freeCars?: FreeCars;
}

export function placeTrain(course: Course, train: Train, frontM: number, speedMps: number): TrainState {
  const plan = {
    plannedTurnBacks: plannedTurnBacksOf(course.zones),
    lastLegFromM: lastLegFromM(course.incline.bones, course.zones, frontM),
  };
  const lastDirection = speedMps > 0 ? 1 : 0;
  const freeCars = train.body && new FreeCars(course, train, train.body, { frontM, speedMps });
  const history = { lastDirection, turnBacks: 0, visits: new Map(), markM: null, hold: null } as const;
  return { train, frontM, speedMps, ...plan, ...history, freeCars };
}

export function isOnLastLeg({ turnBacks, plannedTurnBacks, frontM, lastLegFromM }: TrainState): boolean {
  return turnBacks === plannedTurnBacks ? frontM > lastLegFromM : turnBacks > plannedTurnBacks;
}

/** How far the train's middle is past a zone's, the short way round a circuit. */
function offsetM(bones: Bones, zone: Span, train: Train, frontM: number): number {
  return offsetFromMiddleM(bones, zone, frontM - trainSpanM(train) / 2);
}

/** How much of the train, from nose to tail, is on a zone. Negative for the gap between them. */
export function overlapM(bones: Bones, zone: Span, train: Train, frontM: number): number {
  const trainM = trainLengthM(train);
  const zoneM = zone.endM - zone.startM;
  return Math.min(trainM, zoneM, (trainM + zoneM) / 2 - Math.abs(offsetM(bones, zone, train, frontM)));
}

/**
 * The acceleration on a device that is to stop the train, from what it would be without the device (`freeMps2`) and
 * with it working as usual. Unlike a station it has only its own strength, so a train that is too fast runs through.
 */
function held(hold: Hold, frontM: number, freeMps2: number, actedMps2: number, contact: Contact): number {
  if (contact.direction < 0) return actedMps2;
  const wantedMps2 = stopOnMark(actedMps2, contact.speedMps, 1, hold.frontM - frontM);
  const hardestMps2 = freeMps2 - hold.stoppingG * GRAVITY_MPS2 * contact.coverage;
  return Math.max(hardestMps2, Math.min(wantedMps2, actedMps2));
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

  get isNearDevice(): boolean {
    return this.zonesNearby.length > 0;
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
    const before = { frontM: this.state.frontM, speedMps: this.state.speedMps };
    const restOfStepS = this.coast(STEP_S);
    if (restOfStepS > 0) this.coast(restOfStepS);
    this.state.freeCars?.advance(before, this.state);
    const { turnBacks, speedMps, visits } = this.state;
    for (const zone of this.zonesTouched()) {
      const visit = visits.get(zone) ?? { turnBacksOnEntry: turnBacks, restS: 0 };
      if (speedMps === 0) visit.restS += STEP_S;
      visits.set(zone, visit);
    }
  }

  /** How much longer the devices under a train at rest will keep it: Infinity for good, or 0 if none holds it. */
  remainingHoldS(): number {
    const holdsS = this.zonesTouched().map((zone) => {
      const kind: DeviceKind = DEVICE_KINDS[zone.device.kind];
      return (kind.holdS?.(zone.device) ?? 0) - (this.state.visits.get(zone)?.restS ?? 0);
    });
    // A brake that is about to let go outranks a lift that would carry on.
    const timed = holdsS.filter((holdS) => holdS > 0 && holdS < Infinity);
    return Math.max(0, ...(timed.length > 0 ? timed : holdsS));
  }

  private zonesTouched(): Zone[] {
    const { train, frontM } = this.state;
    return this.zonesNearby.filter((zone) => overlapM(this.course.incline.bones, zone, train, frontM) > 0);
  }

  /** One Runge–Kutta step, cut short if the train halts. Returns the time left over. */
  private coast(durationS: number): number {
    const direction = this.direction();
    if (direction === 0) return 0;
    const { state } = this;
    // A train that is let go backwards has not turned back.
    if (state.lastDirection === -direction) state.turnBacks++;
    if (direction > 0 || state.lastDirection !== 0) state.lastDirection = direction;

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
    const { train, markM, hold, freeCars } = this.state;
    let accelerationMps2 = coastingAcceleration(
      this.course.incline,
      train,
      frontM,
      speedMps,
      direction,
      freeCars?.railedShare(),
    );
    if (freeCars) accelerationMps2 += freeCars.waterMps2(speedMps);
    for (const zone of this.zonesNearby) {
      const contact = this.contactWith(zone, frontM, speedMps, direction);
      if (!contact) continue;
      const kind: DeviceKind = DEVICE_KINDS[zone.device.kind];
      const actedMps2 = kind.act(zone.device, accelerationMps2, contact);
      accelerationMps2 = zone === hold?.zone ? held(hold, frontM, accelerationMps2, actedMps2, contact) : actedMps2;
    }
    return markM === null ? accelerationMps2 : stopOnMark(accelerationMps2, speedMps, direction, markM - frontM);
  }

  private contactWith(zone: Zone, frontM: number, speedMps: number, direction: Direction): Contact | null {
    const { bones } = this.course.incline;
    const { train, turnBacks, plannedTurnBacks, visits } = this.state;
    const onZoneM = overlapM(bones, zone, train, frontM);
    if (onZoneM <= 0) return null;
    const zoneM = zone.endM - zone.startM;
    const fullOverlapM = Math.min(trainLengthM(train), zoneM);
    const visit = visits.get(zone);
    return {
      speedMps,
      direction,
      massKg: trainMassKg(train),
      grip: smoothstep(
        onZoneM / Math.min(Math.max(train.carLengthM / 2, TAKE_UP_S * Math.abs(speedMps)), fullOverlapM),
      ),
      coverage: onZoneM / fullOverlapM,
      toEndM: (zoneM - trainSpanM(train)) / 2 - offsetM(bones, zone, train, frontM),
      pass: 1 + turnBacks - (visit?.turnBacksOnEntry ?? turnBacks),
      restS: visit?.restS ?? 0,
      isOnLastLeg: isOnLastLeg(this.state),
      isPowered: turnBacks <= plannedTurnBacks,
    };
  }
}

/** Advances every train by 1/60 s. */
export function step(course: Course, trains: readonly TrainState[]): void {
  for (const state of trains) new Motion(course, state).advance();
}
