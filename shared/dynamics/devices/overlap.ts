// Where a train lies against a span of track.
import { type Bones, offsetFromMiddleM, type Span } from '../../geometry';
import { type Coupling, trainLengthM, trainSpanM } from '../train/train';

/** How far the train's middle is past a zone's, the short way round a circuit. */
function offsetM(bones: Bones, zone: Span, train: Coupling, frontM: number): number {
  return offsetFromMiddleM(bones, zone, frontM - trainSpanM(train) / 2);
}

/** Of two lengths whose middles are `apartM` apart. */
export const overlapOfLengthsM = (oneM: number, otherM: number, apartM: number): number =>
  Math.min(oneM, otherM, (oneM + otherM) / 2 - Math.abs(apartM));

/** How much of the train, from nose to tail, is on a zone. Negative for the gap between them. */
export function overlapM(bones: Bones, zone: Span, train: Coupling, frontM: number): number {
  return overlapOfLengthsM(trainLengthM(train), zone.endM - zone.startM, offsetM(bones, zone, train, frontM));
}
