// A design's coasters as binary glTF: the 3D view's own geometry, and the trains moving as they were simulated.

import type { Accessor, Animation, Mesh, Node, vec3, vec4 } from '@gltf-transform/core';
import { Quaternion } from 'three';
import { conditionsOf, rideTrack, structureOf, surroundingsOf, trackToRide } from '../../analysis';
import { buildOnce } from '../../build';
import { clamp, type Phrase, phrase, quoted, toRadians, unlessRefused } from '../../core';
import { type Design, type Look, withFirstId } from '../../design';
import {
  carriedAt,
  dispatchTimeS,
  frameBehind,
  moveToBody,
  parkedPlacesOf,
  STEP_S,
  STEPS_PER_SECOND,
  type TrainPlace,
  trackSharesAt,
} from '../../dynamics';
import { Frame, UP } from '../../geometry';
import type { MeshBuilder, Mover, Part } from '../../mesh';
import {
  byMover,
  type CarShapes,
  type CoasterGroup,
  carShapesOf,
  coasterParts,
  FINENESS,
  Modeller,
  poseOfMover,
  seatPlaces,
} from '../../mesh';
import type { Ground } from '../../site';
import { EYES_M, TRACK_CROSS_SECTIONS } from '../../structure';
import { type ParkCoaster, parkCoastersOf } from '../../studies';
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
  machines: 'Frames and buffers',
};

function nameOfMover({ of, index, builtAt }: Mover): string {
  return of === 'carriages' ? `Moving track ${index + 1}` : `Switch ${index + 1} ${builtAt ? 'branch' : 'main line'}`;
}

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

interface Playing {
  glb: GlbWriter;
  animation: Animation;
  /** The step of each key, from the first dispatch of all to the last arrival. */
  steps: number[];
  timesS: Accessor;
}

/** On a clock that starts as the first train of its group leaves. */
const lateStepsOf = ({ operation }: ParkCoaster, all: readonly ParkCoaster[]): number =>
  Math.round(STEPS_PER_SECOND * Math.max(...all.map((other) => dispatchTimeS(operation, other.operation))));

function playingOf(coasters: readonly ParkCoaster[]): Playing {
  const glb = new GlbWriter();
  const lastStep = Math.max(...coasters.map((each) => lateStepsOf(each, coasters) + each.run.frontM.length - 1));
  const steps = Array.from({ length: Math.ceil(lastStep / STEPS_PER_KEY) + 1 }, (_, key) =>
    Math.min(lastStep, key * STEPS_PER_KEY),
  );
  const timesS = glb.accessor(
    'SCALAR',
    Float32Array.from(steps, (step) => step * STEP_S),
  );
  return { glb, animation: glb.document.createAnimation('Ride'), steps, timesS };
}

class CoasterWriter {
  private readonly glb: GlbWriter;
  private readonly finishes: Finish[];
  /** Of each key, on this coaster's own clock. */
  private readonly steps: number[];

  /** `prefix` starts every name, since other programs want those to differ through a whole file. */
  constructor(
    private readonly playing: Playing,
    private readonly coaster: ParkCoaster,
    look: Look,
    private readonly prefix: string,
    lateSteps: number,
  ) {
    this.steps = playing.steps.map((step) => step - lateSteps);
    this.glb = playing.glb;
    this.finishes = finishesFor(look).map((finish) => ({ ...finish, name: prefix + finish.name }));
  }

  addStructures(ground: Ground): Node[] {
    const { drawn: view, trackStyle: style, supports, coasters, run } = this.coaster;
    const plan = { view, style, ground, coasters, fineness: FINENESS.medium };
    const parts = coasterParts(plan, supports).filter(({ seenFrom }) => seenFrom !== 'afar');
    const nodesOf = (name: string, own: readonly Part[]): Node[] => {
      const mesh = this.addMesh(name, (builder) => {
        for (const part of own) part.build(builder);
      });
      return mesh ? [this.addNode(name, mesh)] : [];
    };
    const standing = Object.entries(GROUP_NAMES).flatMap(([group, name]) =>
      nodesOf(
        name,
        parts.filter((part) => part.group === group && !part.mover),
      ),
    );
    const moving = byMover(parts).flatMap(({ mover, things }) => {
      const poses = this.steps.map((step) =>
        poseOfMover(mover, trackSharesAt(view.network, run.moves, step), new Frame()),
      );
      return nodesOf(nameOfMover(mover), things).map((node) => this.animate(node, poses));
    });
    return [...standing, ...moving];
  }

  addTrains(): Node[] {
    const { steps } = this;
    const within = ({ length }: Float64Array, step: number): number => clamp(step, 0, length - 1);
    const { drawn, train, trackStyle, run, otherFrontsM, otherCars = [] } = this.coaster;
    const { bones } = drawn;
    const shapes = carShapesOf(train, TRACK_CROSS_SECTIONS[trackStyle].halfGaugeM);
    const meshOf = (name: string, add?: CarShapes['body']): Mesh | undefined =>
      add && this.addMesh(name, (builder) => add(new Modeller(builder, FINENESS.medium)));
    const [carMesh, noseMesh] = [meshOf('Car', shapes.body), meshOf('Nose', shapes.nose)];
    const chassisMesh = meshOf('Chassis', shapes.chassis);
    const running = [run.frontM, ...otherFrontsM].map((frontsM, index): TrainPlace[] =>
      steps.map((step) => ({ frontM: frontsM[within(frontsM, step)], carried: carriedAt(run.moves, index, step) })),
    );
    const parked = parkedPlacesOf(drawn.network, train).map((place) => [place]);
    const sways = [run.cars, ...otherCars];
    return [...running, ...parked].map((places, index) => {
      const name = index < running.length ? `Train ${index + 1}` : `Spare train ${index + 1 - running.length}`;
      const group = this.addNode(name);
      for (let car = 0; car < train.cars; car++) {
        const rails = places.map((place) => frameBehind(bones, place, car * train.carLengthM, new Frame()));
        const bodies = rails.map((frame, key) =>
          moveToBody(frame.clone(), sways[index]?.[car], within(otherFrontsM[index - 1] ?? run.frontM, steps[key])),
        );
        const carName = `${name} car ${car + 1}`;
        const body = this.animate(this.addNode(carName, carMesh), bodies);
        if (car === 0 && shapes.nose) body.addChild(this.addNode(`${name} nose`, noseMesh));
        if (car === 0 && index === 0) body.addChild(this.addRideCamera());
        group.addChild(body);
        if (shapes.chassis) group.addChild(this.animate(this.addNode(`${carName} chassis`, chassisMesh), rails));
      }
      return group;
    });
  }

  private addNode(name: string, mesh?: Mesh): Node {
    return this.glb.document.createNode(this.prefix + name).setMesh(mesh ?? null);
  }

  /** Moves the node through the frames, if there is one for each key, and otherwise leaves it at the first. */
  private animate(node: Node, frames: Frame[]): Node {
    const { glb, animation, timesS } = this.playing;
    const { translations, rotations } = posesOf(frames);
    const addChannel = (path: 'translation' | 'rotation', output: Accessor): void => {
      const sampler = glb.document.createAnimationSampler().setInput(timesS).setOutput(output);
      const channel = glb.document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
      animation.addSampler(sampler).addChannel(channel);
    };
    if (frames.length === this.steps.length) {
      addChannel('translation', glb.accessor('VEC3', translations));
      addChannel('rotation', glb.accessor('VEC4', rotations));
    }
    return node
      .setTranslation([...translations.subarray(0, 3)] as vec3)
      .setRotation([...rotations.subarray(0, 4)] as vec4);
  }

  private addMesh(name: string, build: (builder: MeshBuilder) => void): Mesh | undefined {
    const surfaces = paintedSurfaces(this.finishes, build);
    return surfaces.length > 0 ? this.glb.mesh(this.prefix + name, surfaces) : undefined;
  }

  /** At the eyes of the first seat. A glTF camera looks along −z, and a seat faces +z. */
  private addRideCamera(): Node {
    const [seat] = seatPlaces(this.coaster.train);
    const rotation = new Quaternion()
      .setFromRotationMatrix(seat)
      .multiply(new Quaternion().setFromAxisAngle(UP, Math.PI));
    const camera = this.glb.document.createCamera(`${this.prefix}Ride camera`);
    return this.addNode('Ride camera')
      .setCamera(camera.setYFov(toRadians(FIELD_OF_VIEW_DEG)).setZNear(VIEW_RANGE_M.near).setZFar(VIEW_RANGE_M.far))
      .setTranslation(EYES_M.clone().applyMatrix4(seat).toArray())
      .setRotation(rotation.toArray());
  }
}

/** One coaster stands in the scene itself. Several each have a node of their name, in the order of their ids. */
export async function writeCoaster(design: Design): Promise<Exported> {
  const isSeveral = design.tracks.length > 1;
  const listed = design.tracks.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const first = listed.find(({ sections }) => sections.length > 0) ?? listed[0];
  const surroundings = surroundingsOf(withFirstId(design, first.id));
  const { track, problem } = trackToRide(first, surroundings);
  const report = rideTrack(first, track, problem, surroundings);
  const coasters = parkCoastersOf(report);
  const playing = playingOf(coasters);
  const omissions: Phrase[] = [];
  const roots = listed.flatMap((each) => {
    const omit = (line: Phrase): number => omissions.push(isSeveral ? phrase`${quoted(each.name)}: ${line}` : line);
    const coaster = coasters.find(({ neighbour = first }) => neighbour === each);
    if (!coaster) {
      omit('It has no track that can be built.');
      return [];
    }
    describeUnbuilt(each === first ? problem : buildOnce(each).problem).forEach(omit);
    if (coaster.run.outcome !== 'completed')
      omit('The train does not get round, and its animation stops where it does.');
    const around = surroundingsOf(withFirstId(design, each.id));
    const conditions = each === first ? report : conditionsOf(each, trackToRide(each, around).track, around);
    const sized = unlessRefused(() => structureOf(conditions));
    if (!sized) omit('Its structure is too large for its loads to be worked out, so its supports are not sized.');
    const { supports } = sized ?? coaster;
    const writer = new CoasterWriter(
      playing,
      { ...coaster, supports },
      each.look,
      isSeveral ? `${each.name} ` : '',
      lateStepsOf(coaster, coasters),
    );
    const nodes = [...writer.addStructures(report.ground), ...writer.addTrains()];
    if (!isSeveral) return nodes;
    return nodes.reduce((parent, node) => parent.addChild(node), playing.glb.document.createNode(each.name));
  });
  return {
    contents: await playing.glb.write(design.name, roots),
    omissions: [...omissions, 'The ground, trees, scenery and riders.'],
  };
}
