// Which edits make a result out of date. An edit keeps the objects that it does not change, so `===` is enough.
import { shallow } from 'zustand/shallow';
import type { Design } from '../../../shared/design';

/** It lists what to leave out, so that a part that is added to the design counts by default. */
function ridePartsOf({ site, tracks: [{ look, ...coaster }] }: Design): object {
  const { name: _name, isHidden: _isHidden, isLocked: _isLocked, ...track } = coaster;
  const { timeOfDayH: _time, hazePercent: _haze, treesPercent: _trees, ...rest } = site;
  const { plot: _plot, plan: _plan, references: _references, ...solids } = rest;
  return { ...track, ...solids, trackStyle: look.trackStyle };
}

/** Whether the same trains run on the same track, past the same things. Colours, names and the weather may differ. */
export const isSameRide = (a: Design, b: Design): boolean => shallow(ridePartsOf(a), ridePartsOf(b));

/** Whether every check would find the same. */
export const isSameToReview = (a: Design, b: Design): boolean => isSameRide(a, b) && a.site.plot === b.site.plot;

/** Whether a fit of friction and drag would find the same. It replaces the design's own, so those may differ. */
export function isSameToFit(a: Design, b: Design): boolean {
  const trainOf = ({ tracks: [{ train }] }: Design): object => ({
    ...train,
    frictionModel: null,
    friction: 0,
    dragPerM: 0,
  });
  const restOf = (design: Design): object => ({ ...ridePartsOf(design), train: null });
  return shallow(trainOf(a), trainOf(b)) && shallow(restOf(a), restOf(b));
}
