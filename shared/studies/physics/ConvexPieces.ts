// Every box, rod and length of a sweep that is drawn is convex, so what draws a thing can also make it solid.
import type { Outline } from '../../mesh';
import { MeshBuilder, type MeshFrame, WORLD } from '../../mesh';

export interface ConvexPiece {
  /** Three numbers for each, in the world. */
  corners: Float32Array;
  distanceM: number;
}

/** Coarse drawing gives plates no thickness. */
const MIN_PLATE_M = 0.07;

const scratch = new MeshBuilder();

/** Stands in for a mesh builder, and keeps each thing that is drawn apart from the rest. */
export class ConvexPieces extends MeshBuilder {
  readonly pieces: ConvexPiece[] = [];
  private origin = WORLD;

  override at(place: MeshFrame): this {
    this.origin = place;
    return this;
  }

  override box(...box: Parameters<MeshBuilder['box']>): this {
    return this.keep((mesh) => mesh.box(...box));
  }

  override rod(...rod: Parameters<MeshBuilder['rod']>): this {
    return this.keep((mesh) => mesh.rod(...rod));
  }

  override bar(...bar: Parameters<MeshBuilder['bar']>): this {
    return this.keep((mesh) => mesh.bar(...bar));
  }

  override plate(outline: Outline, thicknessM: number): this {
    return this.keep((mesh) => mesh.plate(outline, Math.max(MIN_PLATE_M, thicknessM)));
  }

  override add(...added: Parameters<MeshBuilder['add']>): this {
    return this.keep((mesh) => mesh.add(...added));
  }

  override sweep(rings: readonly MeshFrame[], outline: Outline): this {
    for (let ring = 1; ring < rings.length; ring++) {
      this.at(rings[ring]).keep((mesh) => mesh.sweep(rings.slice(ring - 1, ring + 1), outline));
    }
    return this;
  }

  override solid(rings: readonly MeshFrame[], outline: Outline): this {
    return this.sweep(rings, outline);
  }

  private keep(draw: (mesh: MeshBuilder) => MeshBuilder): this {
    this.pieces.push({ corners: draw(scratch.clear().at(this.origin)).corners(), distanceM: this.origin.distanceM });
    return this;
  }
}
