// Keeps automatic banking, and the pins after turn-backs, in step with the train's speed.

import type { BuiltSection } from '../../build';
import { BuildCache, bankDriftOf, buildTrack, energyHeightsOver } from '../../build';
import type { Design } from '../../design';
import { sectionsOf } from '../../design';
import type { Train } from '../../dynamics';
import type { AutoBank } from '../../sections';
import { groundOf } from '../../site';
import { RiddenTrack } from '../checks/riddenTrack';
import { withPinsFollowing } from '../pinning/turnBackPins';
import { bankedFor } from './autoBankSections';

/** Banking that is off by less lateral force than this is left alone. */
const TOLERATED_DRIFT_G = 0.02;
/** An edit that changes lateral force by less than this, through the speed, has not affected a section. */
const UNCHANGED_G = 0.002;
/** Banking moves the rails, and so the speed, but little. */
const MAX_ROUNDS = 4;

function riddenBy(train: Train, { tracks: [design], site }: Design, cache?: BuildCache): RiddenTrack | null {
  const { track } = buildTrack(design, cache);
  return track && new RiddenTrack({ ...design, train }, track, groundOf(site.terrain));
}

/**
 * The lateral force that comes from the train's speeds differing from those in `autoBank`. 0 if it does not get
 * through.
 */
function driftG(ridden: RiddenTrack, built: BuiltSection, autoBank: AutoBank): number {
  const energyHeightsM = energyHeightsOver(ridden.over(built), built);
  const { heartlineM } = ridden.design.designedFor;
  return energyHeightsM ? bankDriftOf(ridden.track.bones, built, heartlineM, autoBank, energyHeightsM).driftG : 0;
}

type SectionFilter = (ridden: RiddenTrack, built: BuiltSection, autoBank: AutoBank) => boolean;

function rebankedWhere(design: Design, isChosen: SectionFilter, cache: BuildCache): Design {
  if (!sectionsOf(design).some(({ autoBank }) => autoBank)) return design;
  let banked = design;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const ridden = riddenBy(design.tracks[0].train, banked, cache);
    if (!ridden) break;
    const automatic = ridden.track.sections.filter(({ section, curves }) => section.autoBank && !curves);
    const before = banked;
    for (const built of automatic) {
      const autoBank = built.section.autoBank as AutoBank;
      if (driftG(ridden, built, autoBank) <= TOLERATED_DRIFT_G || !isChosen(ridden, built, autoBank)) continue;
      banked = bankedFor(banked, ridden, built, autoBank.lateralG, automatic);
    }
    if (banked === before) break;
  }
  return banked;
}

/** With every auto-banked section banked for the speed that the train has now. */
export const rebankAll = (design: Design, cache = new BuildCache()): Design => rebankedWhere(design, () => true, cache);

/**
 * Returns a function to apply after any edit of `before`, which banks afresh wherever the edit has changed the speed.
 * Both are ridden by the same train, since a change of train never moves the rails. Banking that was out of date
 * already, and that the edit does not affect, stays as it is.
 */
export function speedFollowerOf(before: Design, cache = new BuildCache()): (edited: Design) => Design {
  let earlier: { train: Train; ridden: RiddenTrack | null } | undefined;
  const isAffected: SectionFilter = (ridden, built, autoBank) => {
    const { train } = ridden;
    if (earlier?.train !== train) earlier = { train, ridden: riddenBy(train, before) };
    const was = earlier.ridden?.track.sections.find(({ section }) => section.id === built.section.id);
    if (!earlier.ridden || !was || JSON.stringify(was.section.autoBank) !== JSON.stringify(autoBank)) return true;
    const energyHeightsM = energyHeightsOver(earlier.ridden.over(was), was);
    return !energyHeightsM || driftG(ridden, built, { ...autoBank, energyHeightsM }) > UNCHANGED_G;
  };
  return (edited) => rebankedWhere(withPinsFollowing(before, edited, cache), isAffected, cache);
}
