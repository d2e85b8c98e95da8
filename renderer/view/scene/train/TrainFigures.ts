// Cars and riders as instances of a few shapes, however many there are.
import { type Camera, Color, Frustum, Group, type InstancedMesh, type Material, Matrix4, Sphere, Vector3 } from 'three';
import { hashOf, lerp, smoothstep } from '../../../../shared/core';
import type { Train } from '../../../../shared/dynamics';
import {
  type CarPlaces,
  frameBehind,
  isSeatTaken,
  moveToBody,
  seatLeftM,
  type TrainPlace,
} from '../../../../shared/dynamics';
import { type Bones, Frame } from '../../../../shared/geometry';
import { addBody, carShapesOf, type Modeller, SHOULDERS_M, seatPlaces } from '../../../../shared/mesh';
import { EYES_M } from '../../../../shared/structure';
import type { Fineness } from '../graphics/quality';
import { append, clearInstances, disposeInstances, instancesOf } from './instances';
import type { RiderLimbs } from './RiderLimbs';

const colours = (...names: string[]): Color[] => names.map((name) => new Color(name));
const SHIRTS = colours(
  '#e2483d',
  '#f4f1ea',
  '#2f7fd6',
  '#f2c230',
  '#3aa76d',
  '#8a56c9',
  '#ee7fae',
  '#394150',
  '#f08a2c',
);
const SKINS = colours('#f3c9a6', '#e0ac83', '#c68a5c', '#96603d', '#6b432b');

/** Below level: holding on, and thrown up in the air. */
const ARMS_RAD = { down: 0.85, up: -1.3 };
const HANDS_UP = { share: 0.45, fromMps: 7, byMps: 13 };
/** A rider whose eyes are this near the camera is the viewer. One within `CROWDING_M` would block it, and is hidden. */
const OWN_EYES_M = 0.1;
const CROWDING_M = 0.45;
/** Nobody this near the camera waves an arm across it. */
const STILL_ARMS_M = 1;

/** Cars are drawn this many times as far away as their riders. */
const CAR_RANGES = 4;

const FULL_SIZE = new Vector3(1, 1, 1);
const frame = new Frame();
const [carMatrix, riderMatrix, armsMatrix] = [new Matrix4(), new Matrix4(), new Matrix4()];
const eyes = new Vector3();

export interface TrainPose extends TrainPlace {
  speedMps: number;
  isEmpty?: boolean;
  /** For cars that spin or float: how they do, and the step to show. */
  sway?: { cars: CarPlaces<ArrayLike<number>>[]; step: number };
}

export interface TrainPlan {
  train: Train;
  trains: number;
  halfGaugeM: number;
  fineness: Fineness;
}

const oneOf = (choices: Color[], share: number): Color => choices[Math.floor(share * choices.length)];

export class TrainFigures {
  readonly group = new Group();
  private readonly meshes: Record<'cars' | 'bodies', InstancedMesh> &
    Partial<Record<'noses' | 'chassis', InstancedMesh>>;
  private readonly seats: Matrix4[];
  private readonly carBounds: Sphere;
  private readonly frustum = new Frustum();

  constructor(
    private readonly plan: TrainPlan,
    material: Material,
    private readonly limbs: RiderLimbs,
  ) {
    const { train, trains, halfGaugeM, fineness } = plan;
    this.seats = seatPlaces(train);
    this.carBounds = new Sphere(
      new Vector3(),
      Math.hypot(train.carLengthM / 2 + 0.5, seatLeftM(train, 0) + 0.5, Math.abs(train.heartlineM) + 1.3),
    );
    const shapeOf = (count: number, add: (model: Modeller) => void): InstancedMesh =>
      instancesOf(count, add, fineness, material);
    const riders = trains * train.cars * this.seats.length;
    const { body, nose, chassis } = carShapesOf(train, halfGaugeM);
    this.meshes = {
      cars: shapeOf(trains * train.cars, body),
      ...(nose && { noses: shapeOf(trains, nose) }),
      ...(chassis && { chassis: shapeOf(trains * train.cars, chassis) }),
      bodies: shapeOf(riders, (model) => addBody(model, train)),
    };
    this.group.add(...Object.values(this.meshes));
  }

  /** Without live shadows, which it could cast from out of view, a car that the camera cannot see is left out. */
  pose(bones: Bones, poses: readonly TrainPose[], camera: Camera, hasShadows: boolean, detailRangeM = Infinity): void {
    const { train } = this.plan;
    clearInstances(Object.values(this.meshes), hasShadows);
    camera.updateMatrixWorld();
    this.frustum.setFromProjectionMatrix(
      carMatrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );

    for (const [index, pose] of poses.entries()) {
      const { speedMps, sway } = pose;
      for (let car = 0; car < train.cars; car++) {
        frameBehind(bones, pose, car * train.carLengthM, frame);
        this.carBounds.center.copy(frame.position);
        const awayM = frame.position.distanceTo(camera.position);
        if (awayM > CAR_RANGES * detailRangeM) continue;
        // The first car's nose reaches beyond its bounds.
        if (car > 0 && !hasShadows && !this.frustum.intersectsSphere(this.carBounds)) continue;
        const { cars, noses, chassis } = this.meshes;
        if (chassis) append(chassis, carMatrix.compose(frame.position, frame.orientation, FULL_SIZE));
        if (sway) moveToBody(frame, sway.cars[car], sway.step);
        append(cars, carMatrix.compose(frame.position, frame.orientation, FULL_SIZE));
        if (noses && car === 0) append(noses, carMatrix);
        if (awayM < detailRangeM && !pose.isEmpty) this.seatRiders(index * train.cars + car, speedMps, camera);
      }
    }
  }

  dispose(): void {
    disposeInstances(Object.values(this.meshes));
  }

  private seatRiders(car: number, speedMps: number, camera: Camera): void {
    const { train } = this.plan;
    const thrill = smoothstep((Math.abs(speedMps) - HANDS_UP.fromMps) / (HANDS_UP.byMps - HANDS_UP.fromMps));
    for (const [index, seat] of this.seats.entries()) {
      const trait = (which: number): number => hashOf(car, index, which);
      if (!isSeatTaken(train, car % train.cars, index)) continue;
      riderMatrix.multiplyMatrices(carMatrix, seat);
      const fromCameraM = eyes.copy(EYES_M).applyMatrix4(riderMatrix).distanceTo(camera.position);
      if (fromCameraM > OWN_EYES_M && fromCameraM < CROWDING_M) continue;
      const skin = oneOf(SKINS, trait(1));
      append(this.meshes.bodies, riderMatrix, oneOf(SHIRTS, trait(2)));
      if (fromCameraM > OWN_EYES_M) append(this.limbs.heads, riderMatrix, skin);
      const isWaving = trait(3) < HANDS_UP.share && fromCameraM > STILL_ARMS_M;
      armsMatrix.makeRotationX(lerp(ARMS_RAD.down, ARMS_RAD.up + 0.5 * trait(4), isWaving ? thrill : 0));
      append(this.limbs.arms, armsMatrix.setPosition(SHOULDERS_M).premultiply(riderMatrix), skin);
    }
  }
}
