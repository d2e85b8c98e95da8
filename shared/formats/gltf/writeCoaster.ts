// The coaster as binary glTF: the 3D view's own geometry, and its trains moving as they were simulated.

import type { Accessor, Animation, Mesh, Node, vec3, vec4 } from '@gltf-transform/core';
import { Quaternion } from 'three';
import type { RideView } from '../../analysis';
import { rideTrack, rideViewOf, trackToRide } from '../../analysis';
import { toRadians } from '../../core';
import type { Design, Look } from '../../design';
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
import { describeUnbuilt } from '../common/exportedTrack';
import type { Exported } from '../common/format';
import { GlbWriter } from './GlbWriter';
import { finishesFor, paintedSurfaces } from './paintedSurfaces';
import type { Finish } from './surface';

/** Thirty keys a second. */
const STEPS_PER_KEY = 2;
const FIELD_OF_VIEW_DEG = 70;
const VIEW_RANGE_M = { near: 0.1, far: 5000 };
const GROUP_NAMES: Record<CoasterGroup, string> = {
  track: 'Track',
  supports: 'Supports',
  devices: 'Lifts, launches and brakes',
  station: 'Station',
};

/** Three numbers of translation and four of rotation for each frame. */
function posesOf(frames: readonly Frame[]): { translations: Float32Array; rotations: Float32Array } {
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

  addStructures(ground: Ground): Node[] {
    const { view } = this;
    const style = this.look.trackStyle;
    const parts = coasterParts(
      { view, style, ground, fineness: FINENESS.medium },
      supportsOf([{ ...view, id: '', trackStyle: style }], ground)[0],
    );
    return Object.entries(GROUP_NAMES).flatMap(([group, name]) => {
      const mesh = this.addMesh(name, (builder) => {
        for (const part of parts) if (part.group === group && part.seenFrom !== 'afar') part.build(builder);
      });
      return mesh ? this.addNode(name, mesh) : [];
    });
  }

  addTrains(): Node[] {
    const { glb, view } = this;
    const { train, frontM, otherFrontsM } = view;
    const shapes = carShapesOf(train, TRACK_CROSS_SECTIONS[this.look.trackStyle].halfGaugeM);
    const meshOf = (name: string, add?: CarShapes['body']): Mesh | undefined =>
      add && this.addMesh(name, (builder) => add(new Modeller(builder, FINENESS.medium)));
    const [carMesh, noseMesh] = [meshOf('Car', shapes.body), meshOf('Nose', shapes.nose)];
    const chassisMesh = meshOf('Chassis', shapes.chassis);
    const lastStep = frontM.length - 1;
    const steps = Array.from({ length: Math.ceil(lastStep / STEPS_PER_KEY) + 1 }, (_, key) =>
      Math.min(lastStep, key * STEPS_PER_KEY),
    );

    const animation = glb.document.createAnimation('Ride');
    const timesS = glb.accessor(
      'SCALAR',
      Float32Array.from(steps, (step) => step * STEP_S),
    );
    const moving = (node: Node, frames: Frame[]): Node => this.animate(node, frames, animation, timesS);
    return [frontM, ...otherFrontsM].map((frontsM, index) => {
      const name = `Train ${index + 1}`;
      const group = this.addNode(name);
      for (let car = 0; car < train.cars; car++) {
        const rails = steps.map((step) => frameAt(view.bones, frontsM[step] - car * train.carLengthM, new Frame()));
        const bodies = rails.map((frame, key) => moveToBody(frame.clone(), view.cars?.[index][car], steps[key]));
        const carName = `${name} car ${car + 1}`;
        const body = moving(this.addNode(carName, carMesh), bodies);
        if (car === 0 && shapes.nose) body.addChild(this.addNode(`${name} nose`, noseMesh));
        if (car === 0 && index === 0) body.addChild(this.addRideCamera());
        group.addChild(body);
        if (shapes.chassis) group.addChild(moving(this.addNode(`${carName} chassis`, chassisMesh), rails));
      }
      return group;
    });
  }

  private addNode(name: string, mesh?: Mesh): Node {
    return this.glb.document.createNode(name).setMesh(mesh ?? null);
  }

  /** Moves the node through the frames, and leaves it at the first when the animation is not playing. */
  private animate(node: Node, frames: Frame[], animation: Animation, timesS: Accessor): Node {
    const { glb } = this;
    const { translations, rotations } = posesOf(frames);
    const addChannel = (path: 'translation' | 'rotation', output: Accessor): void => {
      const sampler = glb.document.createAnimationSampler().setInput(timesS).setOutput(output);
      const channel = glb.document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
      animation.addSampler(sampler).addChannel(channel);
    };
    addChannel('translation', glb.accessor('VEC3', translations));
    addChannel('rotation', glb.accessor('VEC4', rotations));
    return node
      .setTranslation([...translations.subarray(0, 3)] as vec3)
      .setRotation([...rotations.subarray(0, 4)] as vec4);
  }

  private addMesh(name: string, build: (builder: MeshBuilder) => void): Mesh | undefined {
    const surfaces = paintedSurfaces(this.finishes, build);
    return surfaces.length > 0 ? this.glb.mesh(name, surfaces) : undefined;
  }

  /** At the eyes of the first seat. A glTF camera looks along −z, and a seat faces +z. */
  private addRideCamera(): Node {
    const [seat] = seatPlaces(this.view.train);
    const rotation = new Quaternion()
      .setFromRotationMatrix(seat)
      .multiply(new Quaternion().setFromAxisAngle(UP, Math.PI));
    const camera = this.glb.document.createCamera('Ride camera');
    return this.addNode('Ride camera')
      .setCamera(camera.setYFov(toRadians(FIELD_OF_VIEW_DEG)).setZNear(VIEW_RANGE_M.near).setZFar(VIEW_RANGE_M.far))
      .setTranslation(EYES_M.clone().applyMatrix4(seat).toArray())
      .setRotation(rotation.toArray());
  }
}

export async function writeCoaster({ name, site, tracks: [design] }: Design): Promise<Exported> {
  const { track, problem } = trackToRide(design);
  const report = rideTrack(design, track, problem, { site });
  const writer = new CoasterWriter(rideViewOf(design, report), design.look);
  const isCompleted = report.run.outcome === 'completed';
  return {
    contents: await writer.glb.write(name, [...writer.addStructures(report.ground), ...writer.addTrains()]),
    omissions: [
      ...describeUnbuilt(problem),
      ...(isCompleted ? [] : ['The train does not get round, and its animation stops where it does.']),
      'The ground, trees, scenery and riders.',
    ],
  };
}
