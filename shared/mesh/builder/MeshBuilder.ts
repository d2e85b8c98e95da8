// Gathers boxes, rods and sweeps into one geometry. Coordinates are on the axes of the last `at`.
import { BufferAttribute, BufferGeometry, Matrix4, Vector3, type Vector3Tuple } from 'three';
import type { Outline } from './outlines';
import { PAINT_INDEX, type Paint, type TintedPaint } from './paints';
import { Triples } from './Triples';

/** A position and orientation to build at, with its distance along the track for the heat map. */
export interface MeshFrame {
  matrix: Matrix4;
  distanceM: number;
}

export const WORLD: MeshFrame = { matrix: new Matrix4(), distanceM: 0 };
export const BOTH_SIDES = [1, -1] as const;

const SQUARE = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

const [along, across, upright, normal, point, centre] = Array.from({ length: 6 }, () => new Vector3());

export class MeshBuilder {
  private readonly positions = new Triples(Float32Array);
  private readonly normals = new Triples(Float32Array);
  private readonly paints = new Triples(Float32Array);
  private readonly triangles = new Triples(Uint32Array);
  private place = WORLD;
  private paintIndex = 0;
  private shade = 1;
  private tintRgb: number | null = null;

  /** Starts again in the same buffers, which overwrites any geometry that was made from them. */
  clear(): this {
    for (const list of [this.positions, this.normals, this.paints, this.triangles]) list.count = 0;
    this.place = WORLD;
    return this.paint('rail');
  }

  /** The place may turn and move what follows, but not scale or mirror it. */
  at(place: MeshFrame): this {
    this.place = place;
    return this;
  }

  /** A shade below 1 darkens the paint. */
  paint(paint: Paint, shade = 1): this {
    this.paintIndex = PAINT_INDEX[paint];
    this.shade = shade;
    this.tintRgb = null;
    return this;
  }

  /** The colour, as 0xrrggbb, goes where a vertex has its distance. Single precision holds 24 bits exactly. */
  tint(paint: TintedPaint, rgb: number, shade = 1): this {
    this.paint(paint, shade).tintRgb = rgb;
    return this;
  }

  box(centreM: Vector3Tuple, sizeM: Vector3Tuple): this {
    for (let axis = 0; axis < 3; axis++) {
      const [second, third] = [(axis + 1) % 3, (axis + 2) % 3];
      for (const sign of BOTH_SIDES) {
        const first = this.vertexCount();
        normal.set(0, 0, 0).setComponent(axis, sign);
        for (const [u, v] of SQUARE) {
          point.setComponent(axis, centreM[axis] + (sign * sizeM[axis]) / 2);
          point.setComponent(second, centreM[second] + (sign * u * sizeM[second]) / 2);
          point.setComponent(third, centreM[third] + (v * sizeM[third]) / 2);
          this.vertex(point, normal);
        }
        this.quad(first, first + 1, first + 2, first + 3);
      }
    }
    return this;
  }

  /** An open-ended tube. */
  rod(fromM: Vector3Tuple, toM: Vector3Tuple, radiusM: number, sides: number): this {
    const first = this.vertexCount();
    this.setAxesBetween(fromM, toM);
    for (let side = 0; side < sides; side++) {
      const angleRad = (2 * Math.PI * side) / sides;
      normal.copy(across).multiplyScalar(Math.cos(angleRad)).addScaledVector(upright, Math.sin(angleRad));
      this.vertex(point.fromArray(fromM).addScaledVector(normal, radiusM), normal);
      this.vertex(point.add(along), normal);
      const [here, next] = [first + 2 * side, first + 2 * ((side + 1) % sides)];
      this.quad(here, next, next + 1, here + 1);
    }
    return this;
  }

  /** An open-ended bar of rectangular section, whose width lies level. */
  bar(fromM: Vector3Tuple, toM: Vector3Tuple, widthM: number, heightM: number): this {
    this.setAxesBetween(fromM, toM);
    for (let face = 0; face < 4; face++) {
      const first = this.vertexCount();
      const corners = [SQUARE[face], SQUARE[(face + 1) % 4]];
      normal.copy(across).multiplyScalar((corners[0][0] + corners[1][0]) / 2);
      normal.addScaledVector(upright, (corners[0][1] + corners[1][1]) / 2);
      for (const [u, v] of corners) {
        point.fromArray(fromM).addScaledVector(across, (u * widthM) / 2);
        this.vertex(point.addScaledVector(upright, (v * heightM) / 2), normal);
        this.vertex(point.add(along), normal);
      }
      this.quad(first, first + 2, first + 3, first + 1);
    }
    return this;
  }

  /** Draws an outline through a run of places. Neighbouring rings share their vertices, so there is no seam. */
  sweep(rings: readonly MeshFrame[], { points, isSmooth }: Outline): this {
    const size = points.length;
    for (const [index, ring] of rings.entries()) {
      const first = this.at(ring).vertexCount();
      for (const { x, y, normalX, normalY } of points) this.vertex(point.set(x, y, 0), normal.set(normalX, normalY, 0));
      for (let side = 0; index > 0 && side < size; side += isSmooth ? 1 : 2) {
        const [here, next] = [first + side, first + ((side + 1) % size)];
        this.quad(here - size, next - size, next, here);
      }
    }
    return this;
  }

  /** A sweep with both ends closed. */
  solid(rings: readonly MeshFrame[], outline: Outline): this {
    return this.sweep(rings, outline)
      .cap(rings[0], outline, -1)
      .cap(rings[rings.length - 1], outline, 1);
  }

  /** An outline across the present place. With no thickness, it is only its two faces. */
  plate(outline: Outline, thicknessM: number): this {
    const { place } = this;
    const faces = [-thicknessM / 2, thicknessM / 2].map((zM) => ({
      distanceM: place.distanceM,
      matrix: new Matrix4().makeTranslation(0, 0, zM).premultiply(place.matrix),
    }));
    if (thicknessM > 0) this.sweep(faces, outline);
    return this.cap(faces[0], outline, -1).cap(faces[1], outline, 1).at(place);
  }

  /** Copies in a geometry that has normals. Placing it here saves making one for each of many alike. */
  add(geometry: BufferGeometry, centreM: Vector3Tuple = [0, 0, 0], scale = 1): this {
    centre.fromArray(centreM);
    const first = this.vertexCount();
    const { position: positions, normal: normals } = geometry.attributes;
    for (let vertex = 0; vertex < positions.count; vertex++) {
      point.fromBufferAttribute(positions, vertex).multiplyScalar(scale).add(centre);
      this.vertex(point, normal.fromBufferAttribute(normals, vertex));
    }
    const count = geometry.index?.count ?? positions.count;
    const vertexAt = (corner: number): number => first + (geometry.index?.getX(corner) ?? corner);
    for (let corner = 0; corner < count; corner += 3) {
      this.triangles.push(vertexAt(corner), vertexAt(corner + 1), vertexAt(corner + 2));
    }
    return this;
  }

  /** A copy of the vertices alone, three numbers for each. */
  corners(): Float32Array {
    return this.positions.toArray().slice();
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(new BufferAttribute(this.triangles.toArray(), 1))
      .setAttribute('position', new BufferAttribute(this.positions.toArray(), 3))
      .setAttribute('normal', new BufferAttribute(this.normals.toArray(), 3))
      .setAttribute('paint', new BufferAttribute(this.paints.toArray(), 3));
  }

  private cap(ring: MeshFrame, { points, isSmooth }: Outline, facing: 1 | -1): this {
    const first = this.at(ring).vertexCount();
    const corners = points.filter((_, index) => isSmooth || index % 2 === 0);
    if (facing < 0) corners.reverse();
    for (const { x, y } of corners) this.vertex(point.set(x, y, 0), normal.set(0, 0, facing));
    for (let corner = 2; corner < corners.length; corner++)
      this.triangles.push(first, first + corner - 1, first + corner);
    return this;
  }

  private setAxesBetween(fromM: Vector3Tuple, toM: Vector3Tuple): void {
    along.fromArray(toM).sub(point.fromArray(fromM));
    across.set(along.z, 0, -along.x);
    if (across.lengthSq() < 1e-9) across.set(1, 0, 0);
    upright.crossVectors(along, across.normalize()).normalize();
  }

  private vertexCount(): number {
    return this.positions.count;
  }

  private vertex(place: Vector3, facing: Vector3): void {
    const { matrix, distanceM } = this.place;
    // A place is rigid, so three's division and normalising would be wasted.
    const m = matrix.elements;
    this.positions.push(
      m[0] * place.x + m[4] * place.y + m[8] * place.z + m[12],
      m[1] * place.x + m[5] * place.y + m[9] * place.z + m[13],
      m[2] * place.x + m[6] * place.y + m[10] * place.z + m[14],
    );
    this.normals.push(
      m[0] * facing.x + m[4] * facing.y + m[8] * facing.z,
      m[1] * facing.x + m[5] * facing.y + m[9] * facing.z,
      m[2] * facing.x + m[6] * facing.y + m[10] * facing.z,
    );
    this.paints.push(this.paintIndex, this.tintRgb ?? distanceM, this.shade);
  }

  private quad(a: number, b: number, c: number, d: number): void {
    this.triangles.push(a, b, c);
    this.triangles.push(a, c, d);
  }
}
