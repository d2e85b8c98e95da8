// What has to follow from any edit: the station stays put, a circuit stays closed, banking follows the speed, and
// supports follow the track.

import { BuildCache } from '../../build';
import { type Design, sectionsOf } from '../../design';
import { speedFollowerOf } from '../banking/followSpeed';
import { withPinsFollowing } from '../pinning/turnBackPins';
import { withSupportsFollowing } from '../supports/following';
import { holdStation } from './holdStation';
import { type ClosedEdit, keepClosed } from './keepClosed';

/** `caches` are for building the two designs. `isLevelled` tells that a curve was added before the station. */
export function finishedEdit(
  before: Design,
  edited: Design,
  caches = { before: new BuildCache(), edited: new BuildCache() },
): ClosedEdit & { isLevelled: boolean } {
  const held = holdStation(before, withPinsFollowing(before, edited, caches.edited), caches.before);
  const closed = keepClosed(before, held, caches);
  const after = speedFollowerOf(before, caches.edited)(closed.design);
  return {
    ...closed,
    design: withSupportsFollowing({ before, edited, after }, caches),
    isLevelled: sectionsOf(held).length > sectionsOf(edited).length,
  };
}
