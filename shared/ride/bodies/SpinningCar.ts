// A car that turns freely about its own vertical axis.
import { Vector3, type Vector3Tuple } from 'three';
import type { BodyOf } from '../../design/carBodies';
import type { Train } from '../../design/settings';
import { smoothstep } from '../../math/easing';
import { rungeKutta } from '../../math/rungeKutta';
import { clamp, lerp, unwrapAngle } from '../../math/scalar';
import { Frame, UP } from '../../track/frame';
import { GRAVITY_MPS2 } from '../../units';
import type { CarFrames } from '../carFrames';
import { STEP_S } from '../clock';
import { seatForce } from '../seatForce';
import type { FreeCar, Travel } from './freeCar';
import type { Sway } from './sway';
import { type TubMass, tubMassOf } from './tub';

/** A lock is a critically damped drive of limited strength, which takes hold and lets go over a short time. */
const LOCK = { frequencyRadPerS: 2.5, maxRadPerS2: 2.5, takeUpS: 0.5 };
const SETTLED_RAD = 1e-5;

/** What the chassis does to the tub's axis, on the chassis's own axes. */
interface Carriage {
  forceMps2: Vector3;
  rateRadPerS: Vector3;
  yawRadPerS2: number;
}

const frame = new Frame();
const [force, rate, axisM] = [new Vector3(), new Vector3(), new Vector3()];

export class SpinningCar implements FreeCar {
  readonly pivotM: Vector3Tuple;
  private readonly mass: TubMass;
  /** Both against the chassis. */
  private angleRad = 0;
  private rateRadPerS = 0;
  /** From 0, free, to 1, locked. */
  private engagement: number;
  /** The whole number of turns that a lock is bringing the tub to. */
  private homeRad = 0;

  constructor(
    train: Train,
    private readonly body: BodyOf<'spinning'>,
    car: number,
    private readonly frames: CarFrames,
    private readonly isLockedAt: (carM: number) => boolean,
    startM: number,
  ) {
    this.pivotM = [0, train.heartlineM, 0];
    this.mass = tubMassOf(train, body, car);
    this.engagement = Number(isLockedAt(startM));
  }

  swayAt(travel: Travel): Sway {
    const { angleRad, rateRadPerS } = this;
    if (this.isHome()) return { spin: { value: angleRad, rate: 0, slope: 0 } };
    const carriage = this.carriageAt(travel);
    const freedom = 1 - smoothstep(this.engagement);
    const slope = this.accelerationAt(carriage, angleRad, rateRadPerS) - freedom * carriage.yawRadPerS2;
    return { spin: { value: angleRad, rate: rateRadPerS, slope } };
  }

  /** What is integrated is the spin against the world, so that a free tub's angular momentum changes only by torque. */
  advance(travelAt: (share: number) => Travel): void {
    this.engage(this.isLockedAt(travelAt(0).atM));
    if (this.isHome()) return;
    const freedom = 1 - smoothstep(this.engagement);
    const carriages = [0, 0.5, 1].map((share) => this.carriageAt(travelAt(share)));
    const carriedRadPerS = (share: number): number => freedom * carriages[2 * share].rateRadPerS.y;
    const [angleRad, spinRadPerS] = rungeKutta(
      [this.angleRad, this.rateRadPerS + carriedRadPerS(0)],
      (share, [atRad, atRadPerS]) => {
        const rateRadPerS = atRadPerS - carriedRadPerS(share);
        return [rateRadPerS, this.accelerationAt(carriages[2 * share], atRad, rateRadPerS)];
      },
      STEP_S,
    );
    this.angleRad = angleRad;
    this.rateRadPerS = spinRadPerS - carriedRadPerS(1);
  }

  private isHome(): boolean {
    return this.engagement === 1 && Math.hypot(this.angleRad - this.homeRad, this.rateRadPerS) < SETTLED_RAD;
  }

  private engage(isLocked: boolean): void {
    if (isLocked && this.engagement === 0) {
      const { angleRad, rateRadPerS } = this;
      const runOnRad = rateRadPerS * (LOCK.takeUpS / 2 + Math.abs(rateRadPerS) / (2 * LOCK.maxRadPerS2));
      this.homeRad = unwrapAngle(0, angleRad + runOnRad);
    }
    this.engagement = clamp(this.engagement + ((isLocked ? 1 : -1) * STEP_S) / LOCK.takeUpS, 0, 1);
  }

  private carriageAt({ atM, speedMps, accelerationMps2 }: Travel): Carriage {
    this.frames.at(atM, frame);
    const forceG = seatForce(frame, speedMps, accelerationMps2, axisM.fromArray(this.pivotM), new Vector3());
    return {
      forceMps2: forceG.multiplyScalar(GRAVITY_MPS2),
      rateRadPerS: frame.rate.clone().multiplyScalar(speedMps),
      yawRadPerS2: frame.rate.y * accelerationMps2 + frame.rateSlope.y * speedMps * speedMps,
    };
  }

  /** A free tub's against the world, or a locked one's against its chassis. */
  private accelerationAt(carriage: Carriage, angleRad: number, rateRadPerS: number): number {
    const { frequencyRadPerS, maxRadPerS2 } = LOCK;
    const wantedRadPerS2 = frequencyRadPerS * (frequencyRadPerS * (this.homeRad - angleRad) - 2 * rateRadPerS);
    const lockedRadPerS2 = maxRadPerS2 * Math.tanh(wantedRadPerS2 / maxRadPerS2);
    const torqueNm = this.rideTorqueNm(carriage, angleRad) - this.body.dampingNms * rateRadPerS;
    return lerp(torqueNm / this.mass.inertiaKgM2, lockedRadPerS2, smoothstep(this.engagement));
  }

  /**
   * A mass m at r from the axis needs the force m·(f + α × r + ω × (ω × r)), where f is the force per kilogram on the
   * axis. Nothing but the damper turns the tub, so I·α = −Σ m·r × (f + ω × (ω × r)) about the axis. For a level r,
   * the second term is (ω · r)·(z·ωx − x·ωz).
   */
  private rideTorqueNm({ forceMps2, rateRadPerS }: Carriage, angleRad: number): number {
    const { momentKgM, unevennessKgM2 } = this.mass;
    force.copy(forceMps2).applyAxisAngle(UP, -angleRad);
    const { x, z } = rate.copy(rateRadPerS).applyAxisAngle(UP, -angleRad);
    const gyroscopicNm = unevennessKgM2.lengthwise * x * z + unevennessKgM2.diagonal * (x * x - z * z);
    return momentKgM.x * force.z - momentKgM.z * force.x - gyroscopicNm;
  }
}
