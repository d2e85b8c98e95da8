import { Vector2, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { carriageShareAt, carry, STEPS_PER_SECOND } from '../../../shared/dynamics';
import { boneRangesOf, Frame, readBone } from '../../../shared/geometry';
import { usePlayback } from '../../state/playback/playback';
import { rayThrough, screen, toScreen } from './screen';

/** Track is thin from afar, so a click may miss it by this much. */
const REACH_PX = 12;
const TRACK_HALF_WIDTH_M = 0.7;
const MAX_BONES_TRIED = 8000;

export interface Nearness {
  /** Below 0, the pointer is on it. */
  missPx: number;
  /** From the camera. */
  depthM: number;
}

/** Which of the coasters lies under a place on the screen, and how far along its track; null if none does. */
export function pickTrack<Coaster extends { view: RideView; dispatchS?: number }>(
  coasters: readonly Coaster[],
  pointer: Vector2,
): ({ coaster: Coaster; distanceM: number } & Nearness) | null {
  const frame = new Frame();
  const [centre, edge] = [new Vector2(), new Vector2()];
  const sideways = new Vector3().setFromMatrixColumn(screen.camera.matrixWorld, 0).multiplyScalar(TRACK_HALF_WIDTH_M);
  let best: ({ coaster: Coaster; distanceM: number } & Nearness) | null = null;
  const eye = rayThrough(pointer).origin;
  for (const coaster of coasters) {
    const { bones, network, moves } = coaster.view;
    const step = (usePlayback.getState().timeS - (coaster.dispatchS ?? 0)) * STEPS_PER_SECOND;
    const stride = Math.ceil((bones.lengthM / bones.spacingM + 1) / MAX_BONES_TRIED);
    for (const { first, last } of boneRangesOf(bones)) {
      const carriage = network?.carriages.findIndex(({ startM }) => Math.ceil(startM / bones.spacingM) === first) ?? -1;
      const motion = network?.carriages[carriage]?.motion;
      const share = carriageShareAt(moves, carriage, step);
      for (let bone = first; bone <= last; bone += stride) {
        const { position } = readBone(bones.data, bone, frame);
        if (motion) carry(frame, motion, share);
        if (!toScreen(position, centre) || !toScreen(position.add(sideways), edge)) continue;
        // Nearer track looks wider, and so wins where two cross.
        const missPx = centre.distanceTo(pointer) - centre.distanceTo(edge);
        if (missPx < (best?.missPx ?? REACH_PX))
          best = { coaster, distanceM: bone * bones.spacingM, missPx, depthM: position.distanceTo(eye) };
      }
    }
  }
  return best;
}
