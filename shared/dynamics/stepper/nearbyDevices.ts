// The devices that a train is on or about to meet, and what they do to it.

import { clamp, GRAVITY_MPS2, smoothstep } from '../../core';
import { type Bones, offsetFromM, type Span } from '../../geometry';
import type { Course } from '../course/course';
import type { Contact, DeviceKind } from '../devices/device';
import { overlapM, overlapOfLengthsM } from '../devices/overlap';
import type { Device } from '../devices/registry';
import { stopOnMark } from '../devices/stopOnMark';
import { traitsOf } from '../devices/traits';
import { directionOf, originalOf, type Zone } from '../devices/zones';
import type { Direction } from '../network/network';
import { STEP_S } from '../train/clock';
import { type Coupling, couplingOf, trainLengthM, trainMassKg, trainSpanM } from '../train/train';
import { type DeviceMemory, type Hold, isOnLastLeg, type TrainState } from './trainState';

/** Farther than any train travels in a step. */
const LOOKAHEAD_M = 5;

/** The least time over which a drive takes hold of a train, and lets go. */
const TAKE_UP_S = 0.15;

/**
 * The acceleration on a device that is to stop the train, from what it would be without the device (`freeMps2`) and
 * with it working as usual. Unlike a station it has only its own strength, so a train that is too fast runs through.
 */
function heldAcceleration(hold: Hold, toMarkM: number, freeMps2: number, actedMps2: number, contact: Contact): number {
  if (contact.direction < 0) return actedMps2;
  const wantedMps2 = stopOnMark(actedMps2, contact.speedMps, 1, toMarkM);
  const hardestMps2 = freeMps2 - hold.stoppingG * GRAVITY_MPS2 * contact.coverage;
  return Math.max(hardestMps2, Math.min(wantedMps2, actedMps2));
}

interface Nearby {
  zone: Zone;
  /** These three are the zone's. `Zone` objects have too many hidden classes for V8 to read them quickly. */
  device: Device;
  middleM: number;
  zoneM: number;
  kind: DeviceKind;
  /** The way that it works. It is told of the train, and answers, along that way. */
  sign: Direction;
  /** What its memory goes by, which its copies share. */
  original: Zone;
  /** Null until the train has touched the device. */
  memory: DeviceMemory | null;
}

export class NearbyDevices {
  private readonly bones: Bones;
  private readonly zones: Zone[];
  private readonly coupling: Coupling;
  private nearby: Nearby[] = [];
  /** No zone comes near or drops behind while the front car stays within this. */
  private readonly unchanged: Span = { startM: Infinity, endM: -Infinity };
  /** Filled in afresh for each device that acts. */
  private readonly contact: Contact;

  constructor(
    { incline, zones }: Course,
    private readonly state: TrainState,
  ) {
    this.bones = incline.bones;
    this.zones = zones;
    this.coupling = couplingOf(state.train);
    this.contact = {
      speedMps: 0,
      direction: 1,
      massKg: trainMassKg(state.train),
      grip: 0,
      coverage: 0,
      toEndM: 0,
      pass: 1,
      restS: 0,
      isOnLastLeg: false,
      isPowered: true,
    };
  }

  get isEmpty(): boolean {
    return this.nearby.length === 0;
  }

  /** Updates the list of nearby devices for the train's present position. */
  update(): this {
    const { frontM } = this.state;
    if (frontM <= this.unchanged.startM || frontM >= this.unchanged.endM) this.refreshNearby(frontM);
    return this;
  }

  /** The train's acceleration with the nearby devices acting, given what it would be without them. */
  act(coastingMps2: number, frontM: number, speedMps: number, direction: Direction): number {
    const { contact } = this;
    const { hold } = this.state;
    let accelerationMps2 = coastingMps2;
    for (const nearby of this.nearby) {
      const { device, kind, sign, original } = nearby;
      contact.speedMps = sign * speedMps;
      contact.direction = sign === direction ? 1 : -1;
      if (!this.makeContact(nearby, frontM)) continue;
      const freeMps2 = sign * accelerationMps2;
      const actedMps2 = kind.act(device, freeMps2, contact);
      const isHeld = hold !== null && original === originalOf(hold.zone);
      accelerationMps2 =
        sign *
        (isHeld ? heldAcceleration(hold, sign * (hold.frontM - frontM), freeMps2, actedMps2, contact) : actedMps2);
    }
    return accelerationMps2;
  }

  /** After each step. */
  updateMemories(): void {
    const { turnBacks, speedMps, deviceMemories } = this.state;
    for (const each of this.nearby) {
      const isNothingNew = each.memory !== null && speedMps !== 0;
      if (isNothingNew || !this.touches(each.zone)) continue;
      each.memory ??= { turnBacksOnEntry: turnBacks, restS: 0 };
      if (speedMps === 0) each.memory.restS += STEP_S;
      deviceMemories.set(each.original, each.memory);
    }
  }

  remainingHoldS(): number {
    const holdsS = this.nearby
      .filter(({ zone }) => this.touches(zone))
      .map(({ zone, kind, memory }) => (kind.holdS?.(zone.device) ?? 0) - (memory?.restS ?? 0));
    // A timed hold takes precedence over a lift's endless one.
    const timed = holdsS.filter((holdS) => holdS > 0 && holdS < Infinity);
    return Math.max(0, ...(timed.length > 0 ? timed : holdsS));
  }

  private touches(zone: Zone): boolean {
    return overlapM(this.bones, zone, this.coupling, this.state.frontM) > 0;
  }

  /**
   * Lists the zones near the train. An overlap changes no faster than the train moves, so the list stays valid until
   * the train has travelled to the nearest point at which a zone could enter or leave it.
   */
  private refreshNearby(frontM: number): void {
    this.nearby = [];
    let leewayM = Infinity;
    for (const zone of this.zones) {
      const nearnessM = overlapM(this.bones, zone, this.coupling, frontM) + LOOKAHEAD_M;
      leewayM = Math.min(leewayM, Math.abs(nearnessM));
      if (nearnessM <= 0) continue;
      this.nearby.push({
        zone,
        device: zone.device,
        middleM: (zone.startM + zone.endM) / 2,
        zoneM: zone.endM - zone.startM,
        kind: traitsOf(zone.device),
        sign: directionOf(zone),
        original: originalOf(zone),
        memory: this.state.deviceMemories.get(originalOf(zone)) ?? null,
      });
    }
    this.unchanged.startM = frontM - leewayM;
    this.unchanged.endM = frontM + leewayM;
  }

  /** Fills in `contact` for a zone. Returns false if the train is not on it. */
  private makeContact({ middleM, zoneM, memory, sign }: Nearby, frontM: number): boolean {
    const { bones, coupling, contact, state } = this;
    const offsetM = offsetFromM(bones, middleM, frontM - trainSpanM(coupling) / 2);
    const onZoneM = overlapOfLengthsM(trainLengthM(coupling), zoneM, offsetM);
    if (onZoneM <= 0) return false;
    const fullOverlapM = clamp(zoneM, 0, trainLengthM(coupling));
    const takeUpM = clamp(TAKE_UP_S * Math.abs(contact.speedMps), coupling.carLengthM / 2, fullOverlapM);
    contact.grip = smoothstep(onZoneM / takeUpM);
    contact.coverage = onZoneM / fullOverlapM;
    contact.toEndM = (zoneM - trainSpanM(coupling)) / 2 - sign * offsetM;
    contact.pass = memory ? 1 + state.turnBacks - memory.turnBacksOnEntry : 1;
    contact.restS = memory ? memory.restS : 0;
    contact.isOnLastLeg = isOnLastLeg(state);
    contact.isPowered = state.turnBacks <= state.plannedTurnBacks;
    return true;
  }
}
