// FVD++'s point mass, which lays the track as it rides. A project's shape depends on the details of this stepping,
// its quirks included, so it follows FVD++ and shares nothing with Camelback's own stepper. Angles are in degrees.
import { Vector3 } from 'three';
import { GRAVITY_MPS2, toDegrees, toRadians, unwrapAngle } from '../../core';
import { UP } from '../../geometry';
import type { FvdTrack } from './project';

export const FVD_STEP_S = 0.001;
/** FVD++ puts the mass this share of the way from the heartline to the rails. */
const MASS_DEPTH = 0.9;
/** Slower than this, the train has stalled. */
export const STALL_MPS = 0.01;

const scratch = new Vector3();

export class PointMass {
  /** On the heartline, from where the track starts. */
  readonly position = new Vector3();
  readonly forward = new Vector3(0, 0, -1);
  readonly right = new Vector3(1, 0, 0);
  readonly down = new Vector3();
  /** Along the rails. */
  speedMps: number;
  railsM = 0;
  /** Positive leans left. */
  rollRateDps = 0;
  normalG: number;
  lateralG: number;
  bankDeg = 0;
  /** What the last step changed. Positive yaw turns left. */
  pitchStepDeg: number;
  yawStepDeg: number;
  heartlineStepM = 0;
  /** What holding a fixed speed has put in and taken out so far, for each kilogram. */
  readonly workJ = { added: 0, removed: 0 };
  private energyJ: number;
  private readonly last = { position: new Vector3(), forward: new Vector3(), down: new Vector3(), pitch: 0, yaw: 0 };

  constructor(private readonly track: FvdTrack) {
    this.speedMps = Math.max(track.speedMps, STALL_MPS);
    this.energyJ = this.speedMps ** 2 / 2 - MASS_DEPTH * track.heartlineM * GRAVITY_MPS2;
    this.normalG = track.normalG;
    this.lateralG = track.lateralG;
    this.turn(this.right.clone(), track.pitchDeg);
    this.roll(track.rollDeg);
    this.settle();

    const { down, right } = this;
    const unbalanced = UP.clone().addScaledVector(down, this.normalG).addScaledVector(right, this.lateralG);
    const [cos, sin] = [Math.cos(toRadians(this.bankDeg)), Math.sin(toRadians(this.bankDeg))];
    // FVD++ takes g as 10 here.
    const degreesPerG = toDegrees((10 * FVD_STEP_S) / this.speedMps);
    this.pitchStepDeg = degreesPerG * (unbalanced.dot(down) * cos - unbalanced.dot(right) * sin);
    this.yawStepDeg = degreesPerG * (unbalanced.dot(down) * sin + unbalanced.dot(right) * cos);
  }

  /** The roll rate that holds the bank against the horizon through the last step's turn. */
  get levellingDps(): number {
    return (-this.forward.y * this.yawStepDeg) / FVD_STEP_S;
  }

  /** `axis` is a unit vector. It must not be `forward` or `right` itself, since those change in place. */
  turn(axis: Vector3, angleDeg: number): void {
    this.forward.applyAxisAngle(axis, toRadians(angleDeg)).normalize();
    this.right.applyAxisAngle(axis, toRadians(angleDeg)).normalize();
  }

  roll(angleDeg: number): void {
    this.right.applyAxisAngle(this.forward, -toRadians(angleDeg)).normalize();
  }

  /** After turning and before rolling, so that the speed is the rails' but the roll is about the heartline. */
  advance(): void {
    const { position, forward, last } = this;
    position.addScaledVector(scratch.addVectors(last.forward, forward), (this.speedMps * FVD_STEP_S) / 2);
    position.addScaledVector(scratch.crossVectors(forward, this.right).sub(last.down), -this.track.heartlineM);
    this.noteTurn();
  }

  noteTurn(): void {
    const { pitch, yaw } = this.angles();
    this.pitchStepDeg = toDegrees(pitch - this.last.pitch);
    this.yawStepDeg = toDegrees(unwrapAngle(yaw - this.last.yaw, 0));
  }

  /** The radius of the heartline over the step so far; negative where it has doubled back. */
  bendRadiusM(): number {
    const aheadM = scratch.subVectors(this.position, this.last.position).dot(this.forward);
    return aheadM / Math.max(this.forward.distanceTo(this.last.forward), Number.MIN_VALUE);
  }

  /** Ends a step: its losses, the new speed, and the forces from which the next section would start. */
  finishStep(fixedSpeedMps: number | null, leastSpeedMps = 0): void {
    const { heartlineM, friction, dragPerM } = this.track;
    const { position, down, last } = this;
    down.crossVectors(this.forward, this.right);
    this.heartlineStepM = scratch.subVectors(position, last.position).length();
    this.railsM += scratch.addScaledVector(down, heartlineM).addScaledVector(last.down, -heartlineM).length();
    this.settle();

    const spentJ = GRAVITY_MPS2 * (position.y + MASS_DEPTH * heartlineM * down.y + friction * this.railsM);
    const coastingJ = this.energyJ - dragPerM * this.speedMps ** 3 * FVD_STEP_S - spentJ;
    const movingJ = fixedSpeedMps === null ? Math.max(coastingJ, leastSpeedMps ** 2 / 2) : fixedSpeedMps ** 2 / 2;
    this.workJ[movingJ > coastingJ ? 'added' : 'removed'] += Math.abs(movingJ - coastingJ);
    this.speedMps = Math.sqrt(2 * movingJ);
    this.energyJ = movingJ + spentJ;

    const [cos, sin] = [Math.cos(toRadians(this.bankDeg)), Math.sin(toRadians(this.bankDeg))];
    const [pitchRad, levelRad] = [toRadians(this.pitchStepDeg), toRadians(this.yawStepDeg) * Math.cos(last.pitch)];
    const gPerRadM = 1 / (GRAVITY_MPS2 * FVD_STEP_S ** 2);
    this.normalG = -down.y + (pitchRad * cos + levelRad * sin) * this.heartlineStepM * gPerRadM;
    this.lateralG = -this.right.y - (pitchRad * sin - levelRad * cos) * this.speedMps * FVD_STEP_S * gPerRadM;
  }

  /** Takes the present place as the one from which the next step is measured. */
  settle(): void {
    const { last, down } = this;
    down.crossVectors(this.forward, this.right);
    this.bankDeg = toDegrees(Math.atan2(this.right.y, -down.y));
    last.position.copy(this.position);
    last.forward.copy(this.forward);
    last.down.copy(down);
    Object.assign(last, this.angles());
  }

  private angles(): { pitch: number; yaw: number } {
    const { x, y, z } = this.forward;
    return { pitch: Math.atan2(y, Math.sqrt(x * x + z * z)), yaw: Math.atan2(-x, -z) };
  }
}
