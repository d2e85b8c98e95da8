import type { Vector3 } from 'three';
import type { MeshBuilder } from './MeshBuilder';
import type { Mover } from './mover';

export interface Part {
  /** With `shape`, it tells whether the part is the same as before. */
  id: string;
  /** Every measure that its geometry depends on. */
  shape: number[];
  /** How finely it is built. A part that has not moved is built again only to make it finer. */
  grade?: number;
  /** A detail is shown only from near by, and a stand-in for it only from afar. By default, a part always shows. */
  seenFrom?: 'near' | 'afar';
  /** Where near and far are measured from, if not its own middle. */
  centre?: Vector3;
  mover?: Mover;
  build(mesh: MeshBuilder): void;
}
