// Cars and their riders as solids, which move as a finished run says.
import type { ColliderDesc } from '@dimforge/rapier3d-compat';
import { Box3, Quaternion, Vector3, type Vector3Tuple } from 'three';
import { clamp } from '../../core';
import type { Run, Train } from '../../dynamics';
import {
  CarPose,
  isSeatTaken,
  moveCarrying,
  movesOfTrain,
  SEAT_WIDTH_M,
  STEPS_PER_SECOND,
  seatLeftM,
} from '../../dynamics';
import { BONE_LAYOUT, BONE_STRIDE, bonePosition } from '../../geometry';
import { seatPlaces } from '../../mesh';
import { envelopeBoxes, reachOf, SEAT_ORIENTATIONS, spineSideOf } from '../../structure';
import type { ParkCoaster } from './parkCoasters';
import { rapier } from './rapier';
import type { Motion, MovingSolid, Shape } from './solid';
import { ownerOf } from './surface';

type Pose = Pick<Motion, 'position' | 'orientation'>;
type Block = [middleM: Vector3Tuple, sizeM: Vector3Tuple];

/** On the seat's axes, from the rider's chest. */
const SEAT_BLOCKS: Block[] = [
  [
    [0, -0.56, 0.05],
    [SEAT_WIDTH_M, 0.12, 0.5],
  ],
  [
    [0, 0, -0.22],
    [SEAT_WIDTH_M, 1.1, 0.12],
  ],
];
const RIDER_M = { bodyRadius: 0.17, bodyHalfLength: 0.16, bodyMiddle: -0.1, headRadius: 0.11, headMiddle: 0.4 };
/** The floor lies this far below the chest, unless the rails are nearer. */
const TUB_M = { belowChest: 0.92, lowest: 0.22, wallHeight: 0.55, wall: 0.06, margin: 0.08 };
/** A study's flights follow one another, and overlap by less than this many steps. */
const CACHED_STEPS = 1500;
/** A car's origin keeps this near to the bone that it starts a step on, however it heaves and however fast it goes. */
const OFF_BONE_M = 4;

const rails = new Vector3();

const blockOf = ([middleM, [x, y, z]]: Block): ColliderDesc =>
  rapier()
    .ColliderDesc.cuboid(x / 2, y / 2, z / 2)
    .setTranslation(...middleM);

const boundsOf = ([middleM, sizeM]: Block): Box3 =>
  new Box3().setFromCenterAndSize(new Vector3(...middleM), new Vector3(...sizeM));

/** A chassis or, where the riders have a floor, that and its four walls. */
function bodyBlocks(train: Train): Block[] {
  const { carLengthM, heartlineM, carStyle, seating, seatGapM } = train;
  const hasFloor = heartlineM >= 0 && seating !== 'flying' && seatGapM <= 1 && carStyle !== 'floorless';
  if (!hasFloor)
    return [
      [
        [0, -0.27 * spineSideOf(heartlineM), 0],
        [1, 0.34, carLengthM],
      ],
    ];
  const widthM = 2 * (seatLeftM(train, 0) + SEAT_WIDTH_M / 2 + TUB_M.margin);
  const floorM = Math.max(TUB_M.lowest, heartlineM - TUB_M.belowChest);
  const floor: Block = [
    [0, floorM / 2, 0],
    [widthM, floorM, carLengthM],
  ];
  if (carStyle === 'open') return [floor];
  const { wall, wallHeight } = TUB_M;
  const middleM = floorM + wallHeight / 2;
  const walls = [1, -1].flatMap((side): Block[] => [
    [
      [(side * (widthM - wall)) / 2, middleM, 0],
      [wall, wallHeight, carLengthM],
    ],
    [
      [0, middleM, (side * (carLengthM - wall)) / 2],
      [widthM, wallHeight, wall],
    ],
  ]);
  return [floor, ...walls];
}

/** On the car's axes. `trainIndex` and `car` count from 0. */
function carShapes(coaster: ParkCoaster, trainIndex: number, car: number): Shape[] {
  const { train } = coaster;
  const ofTrain = { train: trainIndex, ...ownerOf(coaster) };
  const surface = { kind: 'car', ...ofTrain, car } as const;
  const seats = seatPlaces(train).flatMap((chest, index): Shape[] => {
    const seated = (around: Block, describe: () => ColliderDesc): Omit<Shape, 'surface'> => ({
      bounds: boundsOf(around).applyMatrix4(chest),
      describe() {
        const { x, y, z } = new Vector3(...around[0]).applyMatrix4(chest);
        return describe().setTranslation(x, y, z).setRotation(SEAT_ORIENTATIONS[train.seating]);
      },
    });
    const seat = SEAT_BLOCKS.map((block) => ({ surface, ...seated(block, () => blockOf(block)) }));
    if (!isSeatTaken(train, car, index)) return seat;
    const row = car * train.rowsPerCar + Math.floor(index / train.seatsPerRow) + 1;
    const rider = { kind: 'rider', ...ofTrain, row, seat: 1 + (index % train.seatsPerRow) } as const;
    const { bodyHalfLength, bodyRadius, bodyMiddle, headRadius, headMiddle } = RIDER_M;
    const [bodyM, headM] = [2 * bodyRadius, 2 * headRadius];
    const limbs = [
      seated(
        [
          [0, bodyMiddle, 0],
          [bodyM, bodyM + 2 * bodyHalfLength, bodyM],
        ],
        () => rapier().ColliderDesc.capsule(bodyHalfLength, bodyRadius),
      ),
      seated(
        [
          [0, headMiddle, 0],
          [headM, headM, headM],
        ],
        () => rapier().ColliderDesc.ball(headRadius),
      ),
    ];
    return [...seat, ...limbs.map((limb) => ({ surface: rider, ...limb }))];
  });
  const body = bodyBlocks(train).map((block) => ({ surface, bounds: boundsOf(block), describe: () => blockOf(block) }));
  return [...body, ...seats];
}

/** A small turn through θ about n is the quaternion (n·θ/2, 1). */
export function motionBetween({ position, orientation }: Pose, next: Pose): Motion {
  const turn = new Quaternion().copy(orientation).conjugate().premultiply(next.orientation);
  return {
    position,
    orientation,
    velocityMps: next.position.clone().sub(position).multiplyScalar(STEPS_PER_SECOND),
    spinRadPerS: new Vector3(turn.x, turn.y, turn.z).multiplyScalar((2 * STEPS_PER_SECOND) / turn.w),
  };
}

export function carSolid(
  coaster: ParkCoaster,
  trainIndex: number,
  car: number,
  motionAt: MovingSolid['motionAt'],
): MovingSolid {
  const { train } = coaster;
  const radiusM = Math.hypot(reachOf(envelopeBoxes(train)), train.carLengthM / 2);
  return { radiusM, shapes: carShapes(coaster, trainIndex, car), motionAt };
}

function standingOver(steps: number): Pick<Run, 'speedMps' | 'accelerationMps2'> {
  const zeros = new Float64Array(steps);
  return { speedMps: zeros, accelerationMps2: zeros };
}

/** Every car of every train. Before its run and after it, each stands still. `firstTrain` is the first one's number. */
export function carSolids(coaster: ParkCoaster, firstTrain = 0): MovingSolid[] {
  const { drawn, train, run, otherFrontsM, otherCars, dispatchS } = coaster;
  const { bones } = drawn;
  const lateSteps = Math.round(dispatchS * STEPS_PER_SECOND);
  // Only poses are read, so the other trains need no speeds of their own.
  const runs = [
    run,
    ...otherFrontsM.map((frontM, other) => ({
      ...run,
      frontM,
      ...standingOver(frontM.length),
      cars: otherCars?.[other],
      moves: run.moves && movesOfTrain(run.moves, other + 1),
    })),
  ];
  return runs.flatMap((trainRun, trainIndex) => {
    const pose = new CarPose(bones, trainRun, train);
    const lastStep = trainRun.frontM.length - 1;
    const withinRun = (step: number): number => clamp(step, 0, lastStep);
    return Array.from({ length: train.cars }, (_, car): MovingSolid => {
      const cached: { step: number; motion: Motion }[] = [];
      const motionAt = (anyStep: number): Motion => {
        const step = clamp(anyStep - lateSteps, -1, lastStep);
        const slot = (step + 1) % CACHED_STEPS;
        if (cached[slot]?.step !== step) {
          const now = pose.moveTo(car, withinRun(step)).frame.clone();
          cached[slot] = { step, motion: motionBetween(now, pose.moveTo(car, withinRun(step + 1)).frame) };
        }
        return cached[slot].motion;
      };
      const isFarFrom: MovingSolid['isFarFrom'] = (point, distanceM, step) => {
        if (moveCarrying(trainRun.moves, 0, withinRun(step - lateSteps))) return false;
        const carM = trainRun.frontM[withinRun(step - lateSteps)] - car * train.carLengthM;
        const at = Math.round(bonePosition(bones, carM)) * BONE_STRIDE + BONE_LAYOUT.position;
        const overhangM = bones.isClosed || bones.routing ? 0 : Math.max(0, -carM, carM - bones.lengthM);
        return (
          rails.set(bones.data[at], bones.data[at + 1], bones.data[at + 2]).distanceTo(point) >
          distanceM + overhangM + OFF_BONE_M
        );
      };
      return { ...carSolid(coaster, firstTrain + trainIndex, car, motionAt), isFarFrom };
    });
  });
}
