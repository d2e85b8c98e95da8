// The ride's cameras, with their usual settings.
import { PerspectiveCamera } from 'three';
import { poseCamera } from '../../renderer/view/rideCameras/poseCamera';
import { FLAT_GROUND } from '../../shared/site/ground';

const USUAL = {
  camera: 'rider',
  fieldOfViewDeg: 110,
  rangeFactor: 1,
  hasLevelHorizon: false,
  seat: null,
  look: { rightDeg: 0, upDeg: 0 },
  ground: FLAT_GROUND,
};

export function cameraAt(view, timeS, viewpoint = {}, camera = new PerspectiveCamera(50, 16 / 9)) {
  poseCamera(view, timeS, { ...USUAL, ...viewpoint }, camera);
  return camera;
}
