import { Vector2, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { boneCount, Frame, readBone } from '../../../shared/geometry';
import { screen, toScreen } from './screen';

/** Track is thin from afar, so a click may miss it by this much. */
const REACH_PX = 12;
const TRACK_HALF_WIDTH_M = 0.7;
const MAX_BONES_TRIED = 8000;

/** Which of the coasters lies under a place on the screen, and how far along its track; null if none does. */
export function pickTrack<Coaster extends { view: RideView }>(
  coasters: readonly Coaster[],
  pointer: Vector2,
): { coaster: Coaster; distanceM: number } | null {
  const frame = new Frame();
  const [centre, edge] = [new Vector2(), new Vector2()];
  const sideways = new Vector3().setFromMatrixColumn(screen.camera.matrixWorld, 0).multiplyScalar(TRACK_HALF_WIDTH_M);
  let best: { coaster: Coaster; distanceM: number; missPx: number } | null = null;
  for (const coaster of coasters) {
    const { bones } = coaster.view;
    const stride = Math.ceil(boneCount(bones) / MAX_BONES_TRIED);
    for (let bone = 0; bone < boneCount(bones); bone += stride) {
      const { position } = readBone(bones.data, bone, frame);
      if (!toScreen(position, centre) || !toScreen(position.add(sideways), edge)) continue;
      // Nearer track looks wider, and so wins where two cross.
      const missPx = centre.distanceTo(pointer) - centre.distanceTo(edge);
      if (missPx < (best?.missPx ?? REACH_PX)) best = { coaster, distanceM: bone * bones.spacingM, missPx };
    }
  }
  return best;
}
