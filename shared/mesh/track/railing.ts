import type { MeshBuilder, MeshFrame } from '../builder/MeshBuilder';
import { round } from '../builder/outlines';

export const RAILING_HEIGHT_M = 1.05;

/** Posts at the given places, at `xM` on a floor at `floorM`, with two rails between them. */
export function addRailing(mesh: MeshBuilder, posts: readonly MeshFrame[], xM: number, floorM: number): void {
  for (const share of [0.5, 1]) mesh.sweep(posts, round(xM, floorM + share * RAILING_HEIGHT_M, 0.024, 4));
  for (const post of posts) mesh.at(post).rod([xM, floorM - 0.1, 0], [xM, floorM + RAILING_HEIGHT_M, 0], 0.028, 4);
}
