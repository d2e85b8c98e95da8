// Where moving track goes: its rails at the far end of the motion, and the paths of their ends on the way.
import type { BufferGeometry } from 'three';
import { Frame, LEFT, type PosedSpan, posedFrameAt } from '../../geometry';
import { posesOf } from '../../structure';
import { BOTH_SIDES, MeshBuilder } from '../builder/MeshBuilder';
import type { NetworkTrack } from './movingSpans';

const HALF_GAUGE_M = 0.55;
const RADIUS_M = { rail: 0.2, path: 0.09 };

export function sweepGhostOf({ bones, network }: NetworkTrack, sectionIds: readonly string[]): BufferGeometry {
  const mesh = new MeshBuilder();
  const railAt = (pose: PosedSpan, atM: number, side: number): [number, number, number] => {
    const frame = posedFrameAt(bones, pose, atM, new Frame());
    return frame.position.addScaledVector(frame.axis(LEFT), side * HALF_GAUGE_M).toArray();
  };
  for (const carriage of network?.carriages.filter(({ sectionId }) => sectionIds.includes(sectionId)) ?? []) {
    const poses = posesOf(bones, carriage);
    const last = poses[poses.length - 1];
    for (const side of BOTH_SIDES) {
      mesh.rod(railAt(last, last.startM, side), railAt(last, last.endM, side), RADIUS_M.rail, 6);
      for (const atM of [last.startM, last.endM]) {
        // Dashes.
        for (let pose = 1; pose < poses.length; pose += 2)
          mesh.rod(railAt(poses[pose - 1], atM, side), railAt(poses[pose], atM, side), RADIUS_M.path, 4);
      }
    }
  }
  return mesh.toGeometry();
}
