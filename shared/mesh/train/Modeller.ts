// Curved shapes for cars, on the car's axes: x left, y up, z forward.
import {
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  ExtrudeGeometry,
  Shape,
  TubeGeometry,
  Vector2,
  Vector3,
  type Vector3Tuple,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { evenSteps } from '../../core';
import type { Fineness } from '../builder/fineness';
import type { MeshBuilder } from '../builder/MeshBuilder';

export type CrossSection = [zM: number, halfWidthM: number, bottomM: number, topM: number];

/** Between 1, an ellipse, and 0, a rectangle. */
const ROUNDNESS = 0.55;

/** A skin through cross-sections that are given from back to front. Both ends are closed. */
function hull(crossSections: CrossSection[], around: number, along: number): BufferGeometry {
  const widths = new CatmullRomCurve3(
    crossSections.map(([zM, halfWidthM]) => new Vector3(halfWidthM, 0, zM)),
    false,
    'catmullrom',
    0.35,
  );
  const heights = new CatmullRomCurve3(
    crossSections.map(([, , bottomM, topM]) => new Vector3(bottomM, topM, 0)),
    false,
    'catmullrom',
    0.35,
  );
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** ROUNDNESS;
  const ringAt = (share: number, size: number): number[] => {
    const [{ x: halfWidthM, z: zM }, { x: bottomM, y: topM }] = [widths.getPoint(share), heights.getPoint(share)];
    return Array.from({ length: around }, (_, side) => (2 * Math.PI * side) / around).flatMap((angleRad) => [
      size * halfWidthM * squared(Math.cos(angleRad)),
      (topM + bottomM + size * (topM - bottomM) * squared(Math.sin(angleRad))) / 2,
      zM,
    ]);
  };
  // An end is a copy of its ring, so that the edge stays sharp, and then that ring shrunk to a point.
  const rings = [
    ringAt(0, 0),
    ringAt(0, 1),
    ...evenSteps(1, along).map((share) => ringAt(share, 1)),
    ringAt(1, 1),
    ringAt(1, 0),
  ];
  const indices: number[] = [];
  for (let ring = 1; ring < rings.length; ring++) {
    if (ring === 2 || ring === rings.length - 2) continue;
    for (let side = 0; side < around; side++) {
      const [here, next] = [ring * around + side, ring * around + ((side + 1) % around)];
      indices.push(here - around, next - around, next, here - around, next, here);
    }
  }
  const geometry = new BufferGeometry().setIndex(indices);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(rings.flat()), 3)).computeVertexNormals();
  return geometry;
}

/** A path down the left of a car, and back up its right. */
export const mirrored = (half: Vector3Tuple[]): Vector3Tuple[] => [
  ...half,
  ...half.toReversed().map(([x, y, z]): Vector3Tuple => [-x, y, z]),
];

/** Adds shapes to a mesh, as finely as the quality allows. */
export class Modeller {
  readonly isFine: boolean;

  constructor(
    readonly mesh: MeshBuilder,
    readonly fineness: Fineness,
  ) {
    this.isFine = fineness.hasSmallParts;
  }

  cushion(centreM: Vector3Tuple, sizeM: Vector3Tuple): void {
    if (!this.isFine) this.mesh.box(centreM, sizeM);
    else this.mesh.add(new RoundedBoxGeometry(...sizeM, 2, 0.4 * Math.min(...sizeM, 0.2)).translate(...centreM));
  }

  pipe(pointsM: Vector3Tuple[], radiusM: number): void {
    const path = new CatmullRomCurve3(pointsM.map((point) => new Vector3(...point)));
    const segments = this.isFine ? 4 * pointsM.length : pointsM.length + 2;
    this.mesh.add(new TubeGeometry(path, segments, radiusM, this.isFine ? 7 : 4));
  }

  hull(crossSections: CrossSection[]): void {
    this.mesh.add(
      this.isFine
        ? hull(crossSections, 24, 4 * crossSections.length)
        : hull(crossSections, 16, crossSections.length + 2),
    );
  }

  /** A hull that stands on end: its cross-sections run upwards, and their tops are to the rear. */
  uprightHull(crossSections: CrossSection[]): void {
    const geometry = this.isFine
      ? hull(crossSections, 16, 2 * crossSections.length)
      : hull(crossSections, 8, crossSections.length - 1);
    this.mesh.add(geometry.rotateX(-Math.PI / 2));
  }

  /** A wall along the car, whose outline is given as [z, y]. */
  panel(outlineM: [number, number][], xM: number, thicknessM: number): void {
    const shape = new Shape(outlineM.map(([zM, yM]) => new Vector2(zM, yM)));
    const bevel = { bevelEnabled: this.isFine, bevelSize: 0.02, bevelThickness: 0.02, bevelSegments: 2 };
    const geometry = new ExtrudeGeometry(shape, { depth: thicknessM, ...bevel });
    this.mesh.add(geometry.rotateY(-Math.PI / 2).translate(xM + thicknessM / 2, 0, 0));
  }
}
