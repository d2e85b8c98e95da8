import { Vector2, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { boneCount, Frame, readBone } from '../../../shared/geometry';
import { screen, toScreen } from './screen';

/** Track is thin from afar, so a click may miss it by this much. */
const REACH_PX = 12;
const TRACK_HALF_WIDTH_M = 0.7;
const MAX_BONES_TRIED = 8000;

/** The distance along the track that lies under a place on the screen; null if none does. */
export function pickTrack({ bones }: RideView, pointer: Vector2): number | null {
  const frame = new Frame();
  const [centre, edge] = [new Vector2(), new Vector2()];
  const sideways = new Vector3().setFromMatrixColumn(screen.camera.matrixWorld, 0).multiplyScalar(TRACK_HALF_WIDTH_M);
  const stride = Math.ceil(boneCount(bones) / MAX_BONES_TRIED);
  let best: { bone: number; missPx: number } | null = null;
  for (let bone = 0; bone < boneCount(bones); bone += stride) {
    const { position } = readBone(bones.data, bone, frame);
    if (!toScreen(position, centre) || !toScreen(position.add(sideways), edge)) continue;
    // Nearer track looks wider, and so wins where two cross.
    const missPx = centre.distanceTo(pointer) - centre.distanceTo(edge);
    if (missPx < (best?.missPx ?? REACH_PX)) best = { bone, missPx };
  }
  return best && best.bone * bones.spacingM;
}
