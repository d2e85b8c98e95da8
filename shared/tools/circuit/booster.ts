// A gentle launch that sends a slow train home, where drive tyres would take minutes.
import type { SectionDraft } from '../../design';
import { createDevice, speedForClimb } from '../../dynamics';
import { launchAt } from '../palette/deviceGoals';
import { straightOf } from '../palette/leadTrack';
import type { OpenEnd } from './openEnd';

/** Drive tyres take about 40 s to go this far. */
const FAR_M = 120;
/** The height that a slow train loses for each metre, with some to spare, and the track of the two turns home. */
const LOSS_SHARE = 0.035;
const TURNS_M = 150;
const BOOST = { accelerationG: 0.5, mostMps: 25 };

/** Null if the station is near. */
export function boosterAfter({ design, frame }: OpenEnd): SectionDraft | null {
  const { start, train } = design.tracks[0];
  const { x, y, z } = frame.position;
  const distanceM = Math.hypot(x - start.xM, z - start.zM);
  if (distanceM < FAR_M) return null;
  const climbM = LOSS_SHARE * (distanceM + TURNS_M) + Math.max(0, start.yM - y);
  const toMps = Math.min(BOOST.mostMps, Math.ceil(speedForClimb(climbM)));
  // It may have waited just before.
  const { lengthM, settings } = launchAt(train, { fromMps: 0, toMps }, BOOST.accelerationG);
  return straightOf('Booster', lengthM, createDevice('launch', settings));
}
