// Which edits make a result out of date. An edit keeps the objects that it does not change, so `===` is enough.
import { shallow } from 'zustand/shallow';
import type { Design, TrackDesign } from '../../../shared/design';

/** These list what to leave out, so that a part that is added to the design counts by default. */
function ridePartsOf({ look, name: _name, isHidden: _isHidden, isLocked: _isLocked, ...parts }: TrackDesign): object {
  return { ...parts, trackStyle: look.trackStyle };
}

function solidsOf({ site }: Design): object {
  const { timeOfDayH: _time, hazePercent: _haze, treesPercent: _trees, ...rest } = site;
  const { plot: _plot, plan: _plan, references: _references, ...solids } = rest;
  return solids;
}

/** Whether the same trains run on the same track, past the same things. Colours, names and the weather may differ. */
export const isSameRide = (a: Design, b: Design): boolean =>
  shallow(solidsOf(a), solidsOf(b)) &&
  a.tracks.length === b.tracks.length &&
  a.tracks.every((coaster, index) => shallow(ridePartsOf(coaster), ridePartsOf(b.tracks[index])));

/** Whether every check would find the same. Findings name the coasters. */
export const isSameToReview = (a: Design, b: Design): boolean =>
  isSameRide(a, b) && a.site.plot === b.site.plot && a.tracks.every(({ name }, index) => name === b.tracks[index].name);

/** Whether they are one design, but perhaps for its supports. */
export function isSameButForSupports(a: Design, b: Design): boolean {
  const isSame = (coaster: TrackDesign, index: number): boolean =>
    shallow({ ...coaster, supports: null }, { ...b.tracks[index], supports: null });
  return shallow({ ...a, tracks: a.tracks.length }, { ...b, tracks: b.tracks.length }) && a.tracks.every(isSame);
}

/** Whether a fit of friction and drag would find the same. It replaces the design's own, so those may differ. */
export function isSameToFit(a: Design, b: Design): boolean {
  const trainOf = ({ tracks: [{ train }] }: Design): object => ({
    ...train,
    frictionModel: null,
    friction: 0,
    dragPerM: 0,
  });
  const restOf = (design: Design): object => ({
    ...ridePartsOf(design.tracks[0]),
    ...solidsOf(design),
    train: null,
    supports: null,
  });
  return shallow(trainOf(a), trainOf(b)) && shallow(restOf(a), restOf(b));
}
