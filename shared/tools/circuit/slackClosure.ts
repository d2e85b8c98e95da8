// Closes a circuit by bending its last section, where a return would have to go round a second time.

import type { Track } from '../../build';
import { type Build, buildTrack } from '../../build';
import type { Design } from '../../design';
import { changeSection, sectionsOf } from '../../design';
import { Frame, frameAt } from '../../geometry';

/** A gap of this share of the last section's length, up to so many metres, changes its forces little. */
const NEAR = { share: 0.05, maxM: 5, angleRad: 0.2 };

function endsNearStart({ bones, sections }: Track): boolean {
  const [start, end] = [0, bones.lengthM].map((atM) => frameAt(bones, atM, new Frame()));
  const { startM, endM } = sections[sections.length - 1];
  const isNear = start.position.distanceTo(end.position) < Math.min(NEAR.maxM, NEAR.share * (endM - startM));
  return isNear && start.orientation.angleTo(end.orientation) < NEAR.angleRad;
}

/** `build` is that of the design, which is open. Null if the gap is not of the given size, or is too much to bend. */
export function closedBySlack(design: Design, { track, problem }: Build, gap: 'near' | 'any'): Design | null {
  const last = sectionsOf(design).at(-1);
  if (!last || !track || problem || track.bones.isClosed || (gap === 'near' && !endsNearStart(track))) return null;
  const slack = changeSection(design, last.id, { isSlack: true });
  const closed = buildTrack(slack.tracks[0]);
  return closed.track?.bones.isClosed && !closed.problem ? slack : null;
}
