// A car's body at one step of a run: where it is, how it moves, and what any point of it feels.
import { Quaternion, Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import type { Bones } from '../../geometry';
import { Frame, skywardOn, UP } from '../../geometry';
import { applySway, SwayReader } from '../bodies/sway';
import { carryInMotion } from '../network/carriage';
import { type CarriageMove, moveCarrying, shareOfMove, type TrackMoves } from '../network/trackMoves';
import type { Run } from '../stepper/run';
import { CarFrames } from '../train/carFrames';
import { ForceField } from '../train/ForceField';
import type { Train } from '../train/trainFields';

const [arm, term, forceG] = [new Vector3(), new Vector3(), new Vector3()];
const toBody = new Quaternion();

/** Points are on the car's own axes, from where its rails would be: x left, y up and z forward. */
export class CarPose {
  /** The body's place and orientation. Its rates are per second. */
  readonly frame = new Frame();
  private readonly frames: CarFrames;
  private readonly field = new ForceField();
  /** The origin's, on the body's axes. */
  private readonly velocityMps = new Vector3();
  private readonly run: Pick<Run, 'frontM' | 'speedMps' | 'accelerationMps2'>;
  private readonly sways?: SwayReader[];
  private readonly moves?: TrackMoves;
  private readonly carLengthM: number;

  constructor(bones: Bones, { frontM, speedMps, accelerationMps2, cars, moves }: Run, train: Train) {
    this.run = { frontM, speedMps, accelerationMps2 };
    this.sways = cars?.map((car) => new SwayReader(car));
    this.moves = moves;
    this.carLengthM = train.carLengthM;
    this.frames = new CarFrames(bones, train.carLengthM);
  }

  /** Cars count from 0 at the front. */
  moveTo(car: number, step: number): this {
    this.frames.at(this.run.frontM[step] - car * this.carLengthM, this.frame);
    return this.setInMotion(car, step);
  }

  /** Quicker than `moveTo`, and enough for forces. It leaves the position meaningless. */
  turnTo(car: number, step: number): this {
    if (moveCarrying(this.moves, 0, step)) return this.moveTo(car, step);
    this.frames.turnAt(this.run.frontM[step] - car * this.carLengthM, this.frame);
    return this.setInMotion(car, step);
  }

  /** The car's force field alone, which is quicker still. It leaves `frame` meaningless. */
  fieldAt(car: number, step: number): ForceField {
    const { run, field } = this;
    if (this.sways?.[car].moveTo(step) || moveCarrying(this.moves, 0, step)) return this.turnTo(car, step).field;
    field.moving(run.speedMps[step], run.accelerationMps2[step]);
    return field.placeOn(this.frames.turnAt(run.frontM[step] - car * this.carLengthM, this.frame));
  }

  /** The force at a point less the force at the origin, in g. */
  leverForceAt(pointM: Readonly<Vector3>, out: Vector3): Vector3 {
    return this.field.leverAt(pointM, out);
  }

  /** The force on a point, in g and on the body's axes. */
  forceAt(pointM: Readonly<Vector3>, out: Vector3): Vector3 {
    return this.field.at(pointM, out);
  }

  /** In the world. */
  placeOf(pointM: Readonly<Vector3>, out: Vector3): Vector3 {
    return this.frame.axis(pointM, out).add(this.frame.position);
  }

  /** In the world. */
  velocityOf(pointM: Readonly<Vector3>, out: Vector3): Vector3 {
    return this.frame.axis(out.crossVectors(this.frame.rate, pointM).add(this.velocityMps), out);
  }

  private setInMotion(car: number, step: number): this {
    const move = moveCarrying(this.moves, 0, step);
    if (move) this.carry(move, step);
    else this.roll(step);
    if (this.sways?.[car].moveTo(step)) this.sway(this.sways[car]);
    return this;
  }

  /** At rest on track that moves. */
  private carry(move: CarriageMove, step: number): void {
    const { frame, field, velocityMps } = this;
    carryInMotion(frame, move.motion, shareOfMove(move, step), { velocityMps, accelerationMps2: term });
    field.moving(1, 0).placeOn(frame);
    skywardOn(frame.orientation, field.onRails).addScaledVector(term, 1 / GRAVITY_MPS2);
  }

  private roll(step: number): void {
    const { frame, run } = this;
    const speedMps = run.speedMps[step];
    const accelerationMps2 = run.accelerationMps2[step];
    this.field.moving(speedMps, accelerationMps2).placeOn(frame);
    this.velocityMps.set(0, 0, speedMps);
    frame.rateSlope.multiplyScalar(speedMps * speedMps).addScaledVector(frame.rate, accelerationMps2);
    frame.rate.multiplyScalar(speedMps);
  }

  /**
   * Adds the body's sway: moves the reference point to the pivot, rotates there, and moves it back. A heave h adds ḣ to
   * the pivot's velocity, and ḧ and the Coriolis term 2ω × ḣ to its acceleration.
   */
  private sway({ sway, pivotM }: SwayReader): void {
    const { frame, field, velocityMps } = this;
    const { value, rate, slope } = sway.heave;
    forceG.copy(field.onRails);
    this.shiftBy(arm.set(pivotM[0], pivotM[1], pivotM[2]).addScaledVector(UP, value));
    velocityMps.addScaledVector(UP, rate);
    term.crossVectors(frame.rate, UP).multiplyScalar(2 * rate);
    forceG.addScaledVector(term.addScaledVector(UP, slope), 1 / GRAVITY_MPS2);

    toBody.copy(frame.orientation).conjugate();
    applySway(frame, pivotM, sway);
    toBody.multiply(frame.orientation).conjugate();
    forceG.applyQuaternion(toBody);
    velocityMps.applyQuaternion(toBody);
    // Rates per second are rates per metre at a steady 1 m/s.
    field.moving(1, 0).placeOn(frame);
    this.shiftBy(arm.set(pivotM[0], pivotM[1], pivotM[2]).negate());
    field.onRails.copy(forceG);
  }

  private shiftBy(armM: Vector3): void {
    forceG.add(this.leverForceAt(armM, term));
    this.velocityMps.add(term.crossVectors(this.frame.rate, armM));
  }
}
