// Someone on foot. The feet are an anchor, so whatever they stand on carries them, and its normal is their "up".
import { Quaternion, Vector3 } from 'three';
import { GRAVITY_MPS2, smoothstep } from '../../core';
import { STEP_S } from '../../dynamics';
import { apartM, FORWARD, Frame, frameAt, UP } from '../../geometry';
import type { Surface } from '../physics/surface';
import type { Anchor, Pose } from './anchor';
import { type Controls, type Look, turnOf } from './controls';
import type { LivePark, RayHit } from './LivePark';
import { strideFrom, withSmoothNormal } from './stride';

const EYES_M = 1.65;
const SPEEDS_MPS = { walking: 2.8, running: 8 };
/** Time constants: for getting up to speed, and for standing upright on a new slope. */
const LAG_S = { pace: 0.1, upright: 0.12 };
const STILL_MPS = 0.02;
const HOP_MPS = 4;
/** A jump's arc is this share of its length high. */
const JUMP = { leastS: 0.5, speedMps: 40, arch: 0.12 };

interface Jump {
  from: Pose;
  durationS: number;
  elapsedS: number;
}

/** The least turn that brings a body's "up" to a direction. To turn right over, it rolls. */
function turnUpright(orientation: Quaternion, normal: Vector3): Quaternion {
  const up = UP.clone().applyQuaternion(orientation);
  if (up.dot(normal) > -0.99) return new Quaternion().setFromUnitVectors(up, normal);
  const roll = new Quaternion().setFromAxisAngle(FORWARD.clone().applyQuaternion(orientation), Math.PI);
  return roll.premultiply(new Quaternion().setFromUnitVectors(up.negate(), normal));
}

/** The lesser turn on the spot that points the head along a line, one way or the other. */
function turnToLookAlong(line: Vector3, body: Quaternion, { rightRad }: Look): Quaternion {
  const up = UP.clone().applyQuaternion(body);
  const gaze = FORWARD.clone().applyAxisAngle(UP, -rightRad).applyQuaternion(body);
  const sense = gaze.dot(line) < 0 ? -1 : 1;
  const sine = new Vector3().crossVectors(gaze, line).dot(up);
  return new Quaternion().setFromAxisAngle(up, Math.atan2(sense * sine, sense * gaze.dot(line)));
}

export class Walker {
  /** Ahead and to the right, of the way the head is turned. */
  private readonly paceMps = new Vector3();
  /** On the holder's axes. */
  private readonly orientation = new Quaternion();
  /** Off the surface, along its normal, which is also the way that gravity pulls back. */
  private air = { heightM: 0, risingMps: 0 };
  private jump: Jump | null = null;

  /** `facing` is in the world. */
  constructor(
    private readonly park: LivePark,
    public anchor: Anchor,
    public surface: Surface,
    facing: Quaternion,
  ) {
    this.face(facing.clone().premultiply(turnUpright(facing, park.normalOf(anchor))));
  }

  get isJumping(): boolean {
    return this.jump !== null;
  }

  get speedMps(): number {
    return this.paceMps.length();
  }

  /** Of the feet and the body, in the world. */
  pose(): Pose {
    const { park, anchor, jump } = this;
    const position = park.placeOf(anchor).addScaledVector(park.normalOf(anchor), this.air.heightM);
    const orientation = park.poseOf(anchor.holder).orientation.clone().multiply(this.orientation);
    if (!jump) return { position, orientation };
    const share = smoothstep(jump.elapsedS / jump.durationS);
    const archM = 4 * share * (1 - share) * JUMP.arch * position.distanceTo(jump.from.position);
    const ups = [jump.from.orientation, orientation].map((each) => UP.clone().applyQuaternion(each));
    return {
      position: position.lerp(jump.from.position, 1 - share).addScaledVector(ups[0].add(ups[1]), archM / 2),
      orientation: orientation.slerp(jump.from.orientation, 1 - share),
    };
  }

  /** Where the eyes are, with the body's orientation or, given a look, the head's. */
  eyes(look?: Look): Pose {
    const { position, orientation } = this.pose();
    position.add(new Vector3(0, EYES_M, 0).applyQuaternion(orientation));
    return { position, orientation: look ? orientation.multiply(turnOf(look)) : orientation };
  }

  /** The target is the new ground from this moment, so a moving one is met wherever it has got to. */
  jumpTo(aimed: RayHit, look: Look): void {
    const from = this.pose();
    const target = withSmoothNormal(this.park, aimed);
    this.jump = { from, durationS: JUMP.leastS + target.distanceM / JUMP.speedMps, elapsedS: 0 };
    const facing = from.orientation.clone().premultiply(turnUpright(from.orientation, target.normal));
    if (target.surface.kind === 'track') {
      const along = frameAt(this.park.bonesOf(target.surface), target.surface.distanceM, new Frame()).axis(FORWARD);
      facing.premultiply(turnToLookAlong(along, facing, look));
    }
    this.standOn(target, facing);
    this.air = { heightM: 0, risingMps: 0 };
    this.paceMps.set(0, 0, 0);
  }

  hop(): void {
    if (this.air.heightM === 0 && !this.jump) this.air.risingMps = HOP_MPS;
  }

  advance(controls: Controls): void {
    if (this.jump) {
      this.jump.elapsedS += STEP_S;
      if (this.jump.elapsedS >= this.jump.durationS) this.jump = null;
      return;
    }
    this.walk(controls);
    this.fall();
    const righting = turnUpright(this.orientation, new Vector3(...this.anchor.normal));
    this.orientation.premultiply(new Quaternion().slerp(righting, 1 - Math.exp(-STEP_S / LAG_S.upright))).normalize();
  }

  private walk({ ahead, right, isRunning, look }: Controls): void {
    const { park, anchor, surface } = this;
    const wantedMps = new Vector3(-right, 0, ahead)
      .clampLength(0, 1)
      .multiplyScalar(SPEEDS_MPS[isRunning ? 'running' : 'walking']);
    this.paceMps.lerp(wantedMps, 1 - Math.exp(-STEP_S / LAG_S.pace));
    if (this.speedMps < STILL_MPS) return;

    const { orientation } = this.pose();
    const [feet, normal] = [park.placeOf(anchor), park.normalOf(anchor)];
    const strideM = this.paceMps.clone().applyAxisAngle(UP, -look.rightRad).applyQuaternion(orientation);
    strideM.projectOnPlane(normal).setLength(this.speedMps * STEP_S);
    const landing = strideFrom(
      park,
      { feet, normal, holder: anchor.holder, isOnTrack: surface.kind === 'track' },
      strideM,
    );
    if (!landing) return;

    const dropM = feet.sub(landing.point).dot(normal);
    if (this.air.heightM > 0 || dropM > 2 * strideM.length()) this.air.heightM = Math.max(0, this.air.heightM + dropM);
    // The track turns its walker as it would a car, so that going straight on follows it through curves and rolls.
    const isSameCoaster = surface.neighbour?.id === landing.surface.neighbour?.id;
    if (surface.kind === 'track' && landing.surface.kind === 'track' && isSameCoaster) {
      const [from, to] = [surface, landing.surface].map(({ distanceM }) =>
        frameAt(park.bonesOf(surface), distanceM, new Frame()),
      );
      // The next segment of a network may be laid facing another way, or somewhere else.
      const isSameSegment = apartM(park.bonesOf(surface), surface.distanceM, landing.surface.distanceM) < 1;
      if (isSameSegment || !park.bonesOf(surface).routing)
        orientation.premultiply(from.orientation.conjugate()).premultiply(to.orientation);
    }
    this.standOn(landing, orientation);
  }

  private fall(): void {
    const { heightM, risingMps } = this.air;
    const nextM = heightM + (risingMps - (GRAVITY_MPS2 * STEP_S) / 2) * STEP_S;
    this.air =
      nextM > 0 ? { heightM: nextM, risingMps: risingMps - GRAVITY_MPS2 * STEP_S } : { heightM: 0, risingMps: 0 };
  }

  private standOn({ anchor, surface }: RayHit, facing: Quaternion): void {
    this.anchor = anchor;
    this.surface = surface;
    this.face(facing);
  }

  private face(inWorld: Quaternion): void {
    this.orientation.copy(this.park.poseOf(this.anchor.holder).orientation).conjugate().multiply(inWorld);
  }
}
