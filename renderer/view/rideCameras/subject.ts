import type { Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { frameBehind, trainLengthM, trainSpanM } from '../../../shared/dynamics';
import { Frame, UP } from '../../../shared/geometry';
import { placeAt } from '../../state/results/sampling';

/** A very short train is framed with some track round it, and a very long one by its leading cars. */
const SUBJECT_M = { min: 10, max: 24 };

const frame = new Frame();

export const subjectSizeM = ({ train }: RideView): number =>
  Math.min(SUBJECT_M.max, Math.max(SUBJECT_M.min, trainLengthM(train)));

/** What the outside cameras aim at: the heartline, a little ahead of the train's middle. */
export function subjectAt(view: RideView, timeS: number, out: Vector3): Vector3 {
  const setbackM = 0.4 * Math.min(trainSpanM(view.train), SUBJECT_M.max);
  frameBehind(view.bones, placeAt(view, timeS), setbackM, frame);
  return frame.axis(UP, out).multiplyScalar(view.heartlineM).add(frame.position);
}
