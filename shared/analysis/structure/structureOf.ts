// A coaster's structure, sized for its heaviest and fastest train.
import { type Run, simulate, type Train, withoutSpin } from '../../dynamics';
import {
  frameSupportsOf,
  type LoadedFrame,
  loadStructure,
  type Support,
  type SupportSite,
  siteOf,
  supportsOf,
  withSizes,
} from '../../structure';
import { supportedTracksOf } from '../clearance/structures';
import type { Conditions } from '../ride/ride';
import { HEAVIEST, trainRunning } from '../ride/running';

export interface Structure extends LoadedFrame {
  /** At the sizes that their loads chose. */
  supports: Support[];
  /** One for each way that trains take. */
  runs: Run[];
}

/** By the list of supports, which is the same object until its coaster or a near one changes. */
const lastLoaded = new WeakMap<Support[], { key: string; structure: Structure }>();

const heaviestOf = ({ train }: Conditions): Train => withoutSpin({ ...train, ...trainRunning(train, HEAVIEST) });

export const heaviestRunOf = (ride: Conditions, firstLap = ride.course.firstLap): Run =>
  simulate({ ...ride.course, firstLap }, { train: heaviestOf(ride), ...ride.departure });

/** Throws an `InputError` for a frame that is past the limits of size. */
export function structureOf(ride: Conditions): Structure {
  const coasters = supportedTracksOf(ride);
  const [laid] = supportsOf(coasters, ride);
  const train = heaviestOf(ride);
  const key = JSON.stringify([train, ride.departure, ride.course.zones, ride.track.network]);
  const last = lastLoaded.get(laid);
  if (last?.key === key) return last.structure;

  const runs = (ride.track.network?.laps ?? [null]).map((_, lap) => heaviestRunOf(ride, lap));
  let site: SupportSite | undefined;
  const loaded = loadStructure({
    track: { ...coasters[0], train },
    supports: [...laid, ...frameSupportsOf(coasters, 0, ride.ground)],
    runs,
    ground: ride.ground,
    hasRoom(support, beam, radiusM) {
      site ??= siteOf(coasters, 0, ride);
      return site.hasRoomFor(support, beam, radiusM);
    },
  });
  const structure = { ...loaded, supports: withSizes(laid, loaded.loads), runs };
  lastLoaded.set(laid, { key, structure });
  return structure;
}
