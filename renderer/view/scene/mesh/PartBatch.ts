// All of a coaster but its trains, in one buffer and one multi-draw call. An update rewrites only what changed.
import { BatchedMesh, type Material, Matrix4, Vector3 } from 'three';
import type { TrackShares } from '../../../../shared/dynamics';
import { Frame } from '../../../../shared/geometry';
import type { Part } from '../../../../shared/mesh';
import { MeshBuilder, poseOfMover } from '../../../../shared/mesh';

export type { Part };

interface StoredPart extends Pick<Part, 'shape' | 'grade' | 'seenFrom' | 'mover'> {
  /** Null if the part came out empty. */
  drawn: { geometryId: number; instanceId: number; centre: Vector3 } | null;
}

/** Bones are laid afresh on every edit, so track that has not moved still differs by rounding. */
const SAME_M = 0.002;
const INITIAL = { parts: 1024, vertices: 400_000 };
const INDICES_PER_VERTEX = 4;

const FULL_SIZE = new Vector3(1, 1, 1);
const [pose, matrix, centre] = [new Frame(), new Matrix4(), new Vector3()];

const isSame = (one: number[], other: number[]): boolean =>
  one.length === other.length && one.every((value, index) => Math.abs(value - other[index]) < SAME_M);

export class PartBatch {
  readonly mesh: BatchedMesh;
  private readonly stored = new Map<string, StoredPart>();
  /** The batch copies each geometry, so one builder does for all. */
  private readonly builder = new MeshBuilder();

  /** It grows as it needs to, but all its room is sent to the GPU, used or not. */
  constructor(
    material: Material,
    private vertexCapacity = INITIAL.vertices,
  ) {
    this.mesh = new BatchedMesh(INITIAL.parts, vertexCapacity, vertexCapacity * INDICES_PER_VERTEX, material);
    // Each part is culled on its own.
    this.mesh.frustumCulled = false;
  }

  /** Parts are stored in the order given, so those that come before a change stay where they are. */
  update(parts: readonly Part[]): void {
    const wanted = new Map(parts.map((part) => [part.id, part]));
    for (const [id, { shape, grade = 0, mover, drawn }] of this.stored) {
      const part = wanted.get(id);
      if (part && grade >= (part.grade ?? 0) && !mover === !part.mover && isSame(shape, part.shape)) continue;
      if (drawn) this.mesh.deleteGeometry(drawn.geometryId);
      this.stored.delete(id);
    }
    this.mesh.optimize();
    for (const part of parts) {
      const { id, shape, grade, seenFrom, mover } = part;
      const stored = this.stored.get(id) ?? { shape, grade, seenFrom, drawn: this.add(part) };
      this.stored.set(id, { ...stored, mover });
    }
  }

  /** Moves the switches and the moving track. */
  pose(shares: TrackShares): void {
    for (const { mover, drawn } of this.stored.values()) {
      if (!mover || !drawn) continue;
      const { position, orientation } = poseOfMover(mover, shares, pose);
      this.mesh.setMatrixAt(drawn.instanceId, matrix.compose(position, orientation, FULL_SIZE));
    }
  }

  /** Details show up to the first distance from the eye, and stand-ins from the second. */
  seeFrom(eye: Vector3, nearToM: number, afarFromM: number): void {
    for (const { seenFrom, mover, drawn } of this.stored.values()) {
      if (!seenFrom || !drawn) continue;
      centre.copy(drawn.centre);
      if (mover) centre.applyMatrix4(this.mesh.getMatrixAt(drawn.instanceId, matrix));
      const distanceM = centre.distanceTo(eye);
      this.mesh.setVisibleAt(drawn.instanceId, seenFrom === 'near' ? distanceM < nearToM : distanceM >= afarFromM);
    }
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private add(part: Part): StoredPart['drawn'] {
    part.build(this.builder.clear());
    const geometry = this.builder.toGeometry();
    const vertices = geometry.attributes.position.count;
    if (vertices === 0) return null;
    geometry.computeBoundingSphere();
    this.makeRoom(vertices, geometry.index?.count ?? 0);
    const geometryId = this.mesh.addGeometry(geometry);
    return {
      geometryId,
      instanceId: this.mesh.addInstance(geometryId),
      centre: part.centre ?? geometry.boundingSphere?.center ?? new Vector3(),
    };
  }

  private makeRoom(vertices: number, indices: number): void {
    const { mesh } = this;
    if (mesh.instanceCount === mesh.maxInstanceCount) mesh.setInstanceCount(2 * mesh.maxInstanceCount);
    while (mesh.unusedVertexCount < vertices || mesh.unusedIndexCount < indices) {
      this.vertexCapacity *= 2;
      mesh.setGeometrySize(this.vertexCapacity, this.vertexCapacity * INDICES_PER_VERTEX);
    }
  }
}
