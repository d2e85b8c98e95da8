// What a section that is shaped for its speed needs to know of the moving track before it.
import { designTrainOf, type MovingSection, type TrackDesign } from '../../design';
import { carry, createDevice, trainLengthM } from '../../dynamics';
import { BONE_STRIDE, Frame, readBone, writeBone } from '../../geometry';
import type { LaidSection } from '../laying/laySection';
import { leavesByNearEnd } from './junctions';

/**
 * The track where it has moved to, running the way that the train leaves, as a station that stands it in the middle.
 */
export function carriageAsStation(laid: LaidSection, section: MovingSection, design: TrackDesign): LaidSection {
  const { motion, pieces } = laid;
  const isReversed = leavesByNearEnd(section);
  const [{ trace }] = pieces;
  const last = trace.distancesM.length - 1;
  const data = new Float64Array(trace.data.length);
  const frame = new Frame();
  for (let bone = 0; bone * BONE_STRIDE < data.length; bone++) {
    readBone(trace.data, isReversed ? last - bone : bone, frame);
    if (motion) carry(frame, motion, 1);
    writeBone(data, bone, isReversed ? frame.turnRound() : frame);
  }
  const distancesM = isReversed ? trace.distancesM.map((atM) => trace.lengthM - atM).reverse() : trace.distancesM;
  const toM = (trace.lengthM + trainLengthM(designTrainOf(design)) + 1) / 2;
  return {
    ...laid,
    section: { ...section, pin: undefined, devices: [createDevice('station', { speedMps: section.speedMps, toM })] },
    pieces: [{ ...pieces[0], trace: { ...trace, data, distancesM } }],
  };
}
