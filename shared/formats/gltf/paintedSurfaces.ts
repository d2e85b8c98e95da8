// The 3D view's meshes, whose vertices name a paint, as surfaces with a material each.
import { Color } from 'three';
import type { Look } from '../../design';
import { colourOf, FINISHES, MeshBuilder, PAINT_INDEX, PAINTS } from '../../mesh';
import type { Finish, Surface } from './surface';

/** In the order of the paints. */
export function finishesFor(look: Look): Finish[] {
  return Object.keys(PAINTS).map((name, index) => {
    const { roughness, metalness = 0, glow } = FINISHES[index];
    const colour = new Color(colourOf(FINISHES[index], look)).toArray();
    return { name, colour: [...colour, 1], metalness, roughness, glow: glow ? colour : undefined };
  });
}

export function paintedSurfaces(finishes: readonly Finish[], build: (mesh: MeshBuilder) => void): Surface[] {
  const builder = new MeshBuilder();
  build(builder);
  const geometry = builder.toGeometry();
  const { position, normal, paint } = geometry.attributes;
  const cornersByPaint = finishes.map((): number[] => []);
  for (const vertex of geometry.index?.array ?? []) cornersByPaint[paint.getX(vertex)].push(vertex);

  const tint = new Color();
  const renumbered = new Int32Array(position.count).fill(-1);
  return cornersByPaint.flatMap((corners, index): Surface | [] => {
    if (corners.length === 0) return [];
    const vertices: number[] = [];
    const indices = Uint32Array.from(corners, (vertex) => {
      if (renumbered[vertex] < 0) renumbered[vertex] = vertices.push(vertex) - 1;
      return renumbered[vertex];
    });
    const gather = (valueAt: (vertex: number, axis: number) => number): Float32Array =>
      new Float32Array(3 * vertices.length).map((_, at) => valueAt(vertices[Math.floor(at / 3)], at % 3));
    // A face with no area has no normal, and glTF wants one all the same.
    const hasNormal = (vertex: number): boolean =>
      Math.hypot(normal.getX(vertex), normal.getY(vertex), normal.getZ(vertex)) > 0.5;
    const isTinted = index === PAINT_INDEX.ownColour;
    const isShaded = isTinted || vertices.some((vertex) => paint.getZ(vertex) < 1);
    const tintAt = (vertex: number, axis: number): number =>
      isTinted ? tint.setHex(paint.getY(vertex)).toArray()[axis] : 1;
    return {
      finish: finishes[index],
      indices,
      positions: gather((vertex, axis) => position.getComponent(vertex, axis)),
      normals: gather((vertex, axis) => (hasNormal(vertex) ? normal.getComponent(vertex, axis) : Number(axis === 1))),
      colours: isShaded ? gather((vertex, axis) => Math.min(1, paint.getZ(vertex)) * tintAt(vertex, axis)) : undefined,
    };
  });
}
