// A length of track, as the places along it at which things are built.
import { Matrix4, Vector3 } from 'three';
import { clamp, evenSteps } from '../../core';
import { type Bones, Frame, frameAt, type Span, spanNearest } from '../../geometry';
import type { MeshFrame } from './MeshBuilder';

const RING_SPACING_M = { min: 0.3, max: 4 };
/** About how far a rail lies from the line that the track rolls round. */
const RAIL_ARM_M = 1.2;
const SHAPE_SPACING_M = 2;

const FULL_SIZE = new Vector3(1, 1, 1);
const UPSIDE_DOWN = new Matrix4().makeRotationZ(Math.PI);
const frame = new Frame();

export class TrackSpan implements Span {
  readonly startM: number;
  readonly endM: number;

  /** Hanging track is the same as any other, turned over, so that −y is always towards the spine. */
  constructor(
    private readonly bones: Bones,
    { startM, endM }: Span,
    private readonly isTurnedOver = false,
  ) {
    this.startM = startM;
    this.endM = endM;
  }

  /** Nothing may be built past this, which on a plain circuit is never reached. */
  get trackEndM(): number {
    const { routing, isClosed, lengthM } = this.bones;
    if (routing) return spanNearest(routing.segments, (this.startM + this.endM) / 2).endM;
    return isClosed ? Infinity : lengthM;
  }

  placeAt(distanceM: number): MeshFrame {
    const { position, orientation } = frameAt(this.bones, distanceM, frame);
    const matrix = new Matrix4().compose(position, orientation, FULL_SIZE);
    return { matrix: this.isTurnedOver ? matrix.multiply(UPSIDE_DOWN) : matrix, distanceM };
  }

  /** From end to end, closer where the track bends: a chord of length s sags κs²/8 from an arc. */
  rings(sagM: number): MeshFrame[] {
    const stepAt = (distanceM: number): number => {
      const { rate } = frameAt(this.bones, distanceM, frame);
      const curvaturePerM = Math.hypot(rate.x, rate.y) + RAIL_ARM_M * rate.z ** 2;
      return clamp(Math.sqrt((8 * sagM) / curvaturePerM), RING_SPACING_M.min, RING_SPACING_M.max);
    };
    const rings: MeshFrame[] = [];
    for (let distanceM = this.startM; distanceM < this.endM - RING_SPACING_M.min / 10; ) {
      rings.push(this.placeAt(distanceM));
      const stepM = stepAt(distanceM);
      distanceM += Math.min(stepM, stepAt(distanceM + stepM));
    }
    return [...rings, this.placeAt(this.endM)];
  }

  /** At the multiples of a spacing, so that the pattern carries on from one stretch to the next. */
  every(spacingM: number): MeshFrame[] {
    const places: MeshFrame[] = [];
    for (let index = Math.ceil(this.startM / spacingM); index * spacingM < this.endM; index++) {
      places.push(this.placeAt(index * spacingM));
    }
    return places;
  }

  /** Both ends, and equal bays of at most the given length between them. */
  bays(maxM: number): MeshFrame[] {
    const lengthM = this.endM - this.startM;
    // A length that is a whole number of bays must not gain one by rounding.
    const count = Math.max(1, Math.ceil(lengthM / maxM - 1e-3));
    return evenSteps(lengthM, count).map((intoM) => this.placeAt(this.startM + intoM));
  }

  /** Numbers that change if the stretch moves or bends. */
  shape(): number[] {
    const places = this.bays(SHAPE_SPACING_M);
    // The up axis and the position.
    const measures = places.flatMap(({ matrix: { elements: m } }) => [m[4], m[5], m[6], m[12], m[13], m[14]]);
    return [this.startM, this.endM, ...measures];
  }
}

/** A point on a place's own axes, in the world. */
export const pointAt = ({ matrix }: MeshFrame, xM: number, yM: number, zM = 0): Vector3 =>
  new Vector3(xM, yM, zM).applyMatrix4(matrix);

/** A span cut into equal pieces of at most the given length. */
export function piecesOf({ startM, endM }: Span, maxM: number): Span[] {
  const cuts = evenSteps(endM - startM, Math.max(1, Math.ceil((endM - startM) / maxM)));
  return cuts.slice(1).map((toM, index) => ({ startM: startM + cuts[index], endM: startM + toM }));
}
