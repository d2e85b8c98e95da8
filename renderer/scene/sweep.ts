// Tubes that follow the bones.
import { BufferAttribute, BufferGeometry, type Color, Vector3 } from 'three';
import { evenSteps } from '../../shared/math/scalar';
import { type Bones, frameAt, type Span } from '../../shared/track/bones';
import { Frame, LEFT, UP } from '../../shared/track/frame';

const RING_SPACING_M = 0.6;
/** Very long track gets coarser rings rather than more. */
const MAX_RINGS = 20_000;

/** A circle in the plane across the track. */
export interface Tube {
  leftM: number;
  upM: number;
  radiusM: number;
  sides: number;
}

export function sweepTubes(
  bones: Bones,
  { startM, endM }: Span,
  tubes: readonly Tube[],
  colourAt?: (distanceM: number, tube: Tube) => Color,
): BufferGeometry {
  const rings = evenSteps(endM - startM, Math.min(MAX_RINGS, Math.max(1, Math.ceil((endM - startM) / RING_SPACING_M))));
  const ringSize = tubes.reduce((total, { sides }) => total + sides, 0);
  const [positions, normals, colours] = [0, 1, 2].map(() => new Float32Array(3 * rings.length * ringSize));
  const indices = new Uint32Array(6 * (rings.length - 1) * ringSize);
  const frame = new Frame();
  const [left, up, normal, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

  let vertex = 0;
  for (const [ring, intoM] of rings.entries()) {
    frameAt(bones, startM + intoM, frame);
    frame.axis(LEFT, left);
    frame.axis(UP, up);
    for (const tube of tubes) {
      const colour = colourAt?.(startM + intoM, tube);
      const first = vertex;
      for (let side = 0; side < tube.sides; side++, vertex++) {
        const angleRad = (2 * Math.PI * side) / tube.sides;
        normal.copy(left).multiplyScalar(Math.cos(angleRad)).addScaledVector(up, Math.sin(angleRad));
        point
          .copy(frame.position)
          .addScaledVector(left, tube.leftM)
          .addScaledVector(up, tube.upM)
          .addScaledVector(normal, tube.radiusM);
        point.toArray(positions, 3 * vertex);
        normal.toArray(normals, 3 * vertex);
        colour?.toArray(colours, 3 * vertex);
        const next = first + ((side + 1) % tube.sides);
        if (ring + 1 < rings.length)
          indices.set([vertex, next, next + ringSize, vertex, next + ringSize, vertex + ringSize], 6 * vertex);
      }
    }
  }

  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3));
  return colourAt ? geometry.setAttribute('color', new BufferAttribute(colours, 3)) : geometry;
}
