// Exact curves in a vertical plane, written straight into bones, so that the ride is tested without the builder.
import { Quaternion, Vector3 } from 'three';
import { rideTrack } from '../../shared/analysis/report/report';
import { BONE_STRIDE, writeBone } from '../../shared/geometry/bones';
import { Frame } from '../../shared/geometry/frame';
import { designOf, POINT_MASS, straight } from './designs';

const SPACING_M = 0.05;
const SUBSTEPS = 20;

/**
 * Track that heads along +Z from the origin, with a curvature that is a function of distance and pitch.
 * The slope of the curvature is left at 0, which is exact for seats on the rails and for circles.
 */
export function planarTrack(lengthM, curvatureAt, startPitchRad = 0) {
  const intervals = Math.round(lengthM / SPACING_M);
  const data = new Float64Array((intervals + 1) * BONE_STRIDE);
  const frame = new Frame();
  const stepM = SPACING_M / SUBSTEPS;
  let pitchRad = startPitchRad;
  for (let bone = 0; bone <= intervals; bone++) {
    frame.orientation.copy(new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -pitchRad));
    frame.rate.x = -curvatureAt(bone * SPACING_M, pitchRad);
    writeBone(data, bone, frame);
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      const atM = bone * SPACING_M + substep * stepM;
      const middleRad = pitchRad + (curvatureAt(atM, pitchRad) * stepM) / 2;
      frame.position.y += stepM * Math.sin(middleRad);
      frame.position.z += stepM * Math.cos(middleRad);
      pitchRad += curvatureAt(atM + stepM / 2, middleRad) * stepM;
    }
  }
  const bones = { data, spacingM: SPACING_M, lengthM: intervals * SPACING_M, isClosed: false };
  return {
    bones,
    sections: [{ section: { ...straight(1), id: 'exact' }, label: 'Straight', startM: 0, endM: bones.lengthM }],
  };
}

export function coast(track, speedMps, train = {}, row = undefined) {
  const [design] = designOf([], { train: { ...POINT_MASS, ...train } }).tracks;
  return rideTrack(design, track, null, { speedMps, row });
}
