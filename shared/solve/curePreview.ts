// A cure, with what one seat feels in the section before and after it.
import { analyse, type RideOptions } from '../analysis/report';
import type { Design } from '../design/design';
import { STEP_S } from '../ride/clock';
import { type Axis, perAxis } from '../ride/seatForces';
import { type Bones, bonesBetween } from '../track/bones';
import { type Cure, type CureRequest, findCure } from './cure';

const MARGIN_S = 0.5;

export interface Passage {
  /** Filtered, as the limits judge them, from a little before the row enters until a little after it leaves. */
  forces: Record<Axis, Float32Array>;
  bones: Bones;
}

export interface CurePreview extends Cure {
  before: Passage;
  after: Passage;
}

function passageThrough({ tracks: [design] }: Design, sectionId: string, options: RideOptions): Passage {
  const { track, trace, filtered } = analyse(design, options);
  const { startM, endM } = track.sections.find(({ section }) => section.id === sectionId) ?? track.sections[0];
  const isInside = (distanceM: number): boolean => distanceM >= startM && distanceM <= endM;
  const first = Math.max(0, trace.distanceM.findIndex(isInside) - MARGIN_S / STEP_S);
  const last = trace.distanceM.findLastIndex(isInside) + MARGIN_S / STEP_S;
  return {
    forces: perAxis(filtered, (column) => new Float32Array(column.subarray(first, last))),
    bones: bonesBetween(track.bones, startM, endM),
  };
}

export function previewCure(design: Design, request: CureRequest, seatOptions: RideOptions): CurePreview {
  const cure = findCure(design, request);
  const options = { ...seatOptions, train: request.train, endsAtRollback: true };
  const [before, after] = [design, cure.design].map((version) => passageThrough(version, request.sectionId, options));
  return { ...cure, before, after };
}
