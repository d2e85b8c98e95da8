// Where a train lies against a span of track.
import { type Bones, offsetFromMiddleM, type Span } from '../../geometry';
import { type Coupling, trainLengthM, trainSpanM } from '../train/train';

/** How far the train's middle is past a zone's, the short way round a circuit. */
export function offsetM(bones: Bones, zone: Span, train: Coupling, frontM: number): number {
  return offsetFromMiddleM(bones, zone, frontM - trainSpanM(train) / 2);
}

/** How much of the train, from nose to tail, is on a zone. Negative for the gap between them. */
export function overlapM(bones: Bones, zone: Span, train: Coupling, frontM: number): number {
  const trainM = trainLengthM(train);
  const zoneM = zone.endM - zone.startM;
  return Math.min(trainM, zoneM, (trainM + zoneM) / 2 - Math.abs(offsetM(bones, zone, train, frontM)));
}
