// The coaster as binary glTF: the 3D view's own geometry, and its trains moving as they were simulated.
import { Quaternion } from 'three';
import type { Look } from '../../design/look';
import { betweenEntries } from '../../math/scalar';
import { FINENESS } from '../../mesh/fineness';
import type { MeshBuilder } from '../../mesh/MeshBuilder';
import { type CoasterGroup, coasterParts, supportsOf } from '../../mesh/track/coasterParts';
import { CarModel } from '../../mesh/train/carMesh';
import { seatPlaces } from '../../mesh/train/seatPlaces';
import { Modeller } from '../../mesh/train/shapes';
import type { Ground } from '../../park/ground';
import { EYES_M } from '../../park/seats';
import { TRACK_SECTIONS } from '../../park/trackSection';
import { STEP_S } from '../../ride/clock';
import { frameAt } from '../../track/bones';
import { Frame, UP } from '../../track/frame';
import { toRadians } from '../../units';
import type { RideView } from '../../views';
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
    const modelOf = (builder: MeshBuilder): CarModel =>
      new CarModel(new Modeller(builder, FINENESS.medium), train, TRACK_SECTIONS[this.look.trackStyle].halfGaugeM);
    const carMesh = this.addMesh('Car', (builder) => modelOf(builder).addCar());
    const noseMesh = this.addMesh('Nose', (builder) => modelOf(builder).addNose());
    const lastStep = frontM.length - 1;
    const steps = Array.from({ length: Math.ceil(lastStep / STEPS_PER_KEY) + 1 }, (_, key) =>
      Math.min(lastStep, key * STEPS_PER_KEY),
    );

    const movements: Movement[] = [];
    const trains = [frontM, ...otherFrontsM].map((frontsM, index) => {
      const name = `Train ${index + 1}`;
      const cars = Array.from({ length: train.cars }, (_, car) => {
        const poses = this.posesAt(steps.map((step) => betweenEntries(frontsM, step) - car * train.carLengthM));
        const nose = (): number => glb.addNode({ name: `${name} nose`, mesh: noseMesh });
        const node = glb.addNode({
          name: `${name} car ${car + 1}`,
          mesh: carMesh,
          children: car === 0 ? [nose(), ...(index === 0 ? [this.addRideCamera()] : [])] : undefined,
          translation: Array.from(poses.translations.subarray(0, 3)),
          rotation: Array.from(poses.rotations.subarray(0, 4)),
        });
        movements.push({ node, ...poses });
        return node;
      });
      return glb.addNode({ name, children: cars });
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

  private posesAt(distancesM: number[]): Omit<Movement, 'node'> {
    const translations = new Float32Array(3 * distancesM.length);
    const rotations = new Float32Array(4 * distancesM.length);
    const [frame, last] = [new Frame(), new Quaternion()];
    for (const [key, distanceM] of distancesM.entries()) {
      const { position, orientation } = frameAt(this.view.bones, distanceM, frame);
      // q and −q are one rotation, but Blender would spin the car on its way from one to the other.
      const sign = orientation.normalize().dot(last) < 0 ? -1 : 1;
      last.fromArray(orientation.toArray().map((part) => sign * part)).toArray(rotations, 4 * key);
      position.toArray(translations, 3 * key);
    }
    return { translations, rotations };
  }
}

export function writeCoaster(name: string, view: RideView, look: Look, ground: Ground): Uint8Array {
  const writer = new CoasterWriter(view, look);
  return writer.glb.finish(name, [...writer.addStructures(ground), ...writer.addTrains()]);
}
