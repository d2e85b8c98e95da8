// The coaster as binary glTF: the 3D view's own geometry, and its trains moving as they were simulated.
import { Quaternion } from 'three';
import type { RideView } from '../../analysis';
import { toRadians } from '../../core';
import type { Look } from '../../design';
import { moveToBody, STEP_S } from '../../dynamics';
import { Frame, frameAt, UP } from '../../geometry';
import type { MeshBuilder } from '../../mesh';
import {
  type CarShapes,
  type CoasterGroup,
  carShapesOf,
  coasterParts,
  FINENESS,
  Modeller,
  seatPlaces,
} from '../../mesh';
import type { Ground } from '../../site';
import { EYES_M, supportsOf, TRACK_CROSS_SECTIONS } from '../../structure';
import { GlbWriter, type Movement } from './GlbWriter';
import { finishesFor, paintedSurfaces } from './paintedSurfaces';
import type { Finish } from './surface';

/** Thirty keys a second. */
const STEPS_PER_KEY = 2;
const FIELD_OF_VIEW_DEG = 70;
const GROUP_NAMES: Record<CoasterGroup, string> = {
  track: 'Track',
  supports: 'Supports',
  devices: 'Lifts, launches and brakes',
  station: 'Station',
};

function posesOf(frames: readonly Frame[]): Omit<Movement, 'node'> {
  const translations = new Float32Array(3 * frames.length);
  const rotations = new Float32Array(4 * frames.length);
  const last = new Quaternion();
  for (const [key, { position, orientation }] of frames.entries()) {
    // q and −q are one rotation, but Blender would spin the car on its way from one to the other.
    const sign = orientation.normalize().dot(last) < 0 ? -1 : 1;
    last.fromArray(orientation.toArray().map((part) => sign * part)).toArray(rotations, 4 * key);
    position.toArray(translations, 3 * key);
  }
  return { translations, rotations };
}

class CoasterWriter {
  readonly glb = new GlbWriter();
  private readonly finishes: Finish[];

  constructor(
    private readonly view: RideView,
    private readonly look: Look,
  ) {
    this.finishes = finishesFor(look);
  }

  addStructures(ground: Ground): number[] {
    const { view } = this;
    const style = this.look.trackStyle;
    const parts = coasterParts({ view, style, ground, fineness: FINENESS.medium }, supportsOf(view, style, ground));
    return Object.entries(GROUP_NAMES).flatMap(([group, name]) => {
      const mesh = this.addMesh(name, (builder) => {
        for (const part of parts) if (part.group === group && part.seenFrom !== 'afar') part.build(builder);
      });
      return mesh === undefined ? [] : this.glb.addNode({ name, mesh });
    });
  }

  addTrains(): number[] {
    const { glb, view } = this;
    const { train, frontM, otherFrontsM } = view;
    const shapes = carShapesOf(train, TRACK_CROSS_SECTIONS[this.look.trackStyle].halfGaugeM);
    const meshOf = (name: string, add?: CarShapes['body']): number | undefined =>
      add && this.addMesh(name, (builder) => add(new Modeller(builder, FINENESS.medium)));
    const [carMesh, noseMesh] = [meshOf('Car', shapes.body), meshOf('Nose', shapes.nose)];
    const chassisMesh = meshOf('Chassis', shapes.chassis);
    const lastStep = frontM.length - 1;
    const steps = Array.from({ length: Math.ceil(lastStep / STEPS_PER_KEY) + 1 }, (_, key) =>
      Math.min(lastStep, key * STEPS_PER_KEY),
    );

    const movements: Movement[] = [];
    const addMoving = (node: Parameters<GlbWriter['addNode']>[0], frames: Frame[]): number => {
      const poses = posesOf(frames);
      const [translation, rotation] = [poses.translations.subarray(0, 3), poses.rotations.subarray(0, 4)];
      const index = glb.addNode({ ...node, translation: Array.from(translation), rotation: Array.from(rotation) });
      movements.push({ node: index, ...poses });
      return index;
    };
    const trains = [frontM, ...otherFrontsM].map((frontsM, index) => {
      const name = `Train ${index + 1}`;
      const cars = Array.from({ length: train.cars }, (_, car) => {
        const rails = steps.map((step) => frameAt(view.bones, frontsM[step] - car * train.carLengthM, new Frame()));
        const bodies = rails.map((frame, key) => moveToBody(frame.clone(), view.cars?.[index][car], steps[key]));
        const children = [
          ...(car === 0 && shapes.nose ? [glb.addNode({ name: `${name} nose`, mesh: noseMesh })] : []),
          ...(car === 0 && index === 0 ? [this.addRideCamera()] : []),
        ];
        const carName = `${name} car ${car + 1}`;
        return [
          addMoving({ name: carName, mesh: carMesh, children: children.length > 0 ? children : undefined }, bodies),
          ...(shapes.chassis ? [addMoving({ name: `${carName} chassis`, mesh: chassisMesh }, rails)] : []),
        ];
      });
      return glb.addNode({ name, children: cars.flat() });
    });
    glb.addAnimation(
      'Ride',
      Float32Array.from(steps, (step) => step * STEP_S),
      movements,
    );
    return trains;
  }

  private addMesh(name: string, build: (builder: MeshBuilder) => void): number | undefined {
    const surfaces = paintedSurfaces(this.finishes, build);
    return surfaces.length > 0 ? this.glb.addMesh(name, surfaces) : undefined;
  }

  /** At the eyes of the first seat. A glTF camera looks along −z, and a seat faces +z. */
  private addRideCamera(): number {
    const [seat] = seatPlaces(this.view.train);
    const rotation = new Quaternion()
      .setFromRotationMatrix(seat)
      .multiply(new Quaternion().setFromAxisAngle(UP, Math.PI));
    return this.glb.addNode({
      name: 'Ride camera',
      camera: this.glb.addCamera('Ride camera', toRadians(FIELD_OF_VIEW_DEG)),
      translation: EYES_M.clone().applyMatrix4(seat).toArray(),
      rotation: rotation.toArray(),
    });
  }
}

export function writeCoaster(name: string, view: RideView, look: Look, ground: Ground): Uint8Array {
  const writer = new CoasterWriter(view, look);
  return writer.glb.finish(name, [...writer.addStructures(ground), ...writer.addTrains()]);
}
