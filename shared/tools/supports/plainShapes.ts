// A placed support that has the plain shape of its type is made afresh when an edit lifts or turns the track under it,
// or puts something in its way.
import { sectionSpansOf, sitedTrackOf, supportedTracksOf } from '../../analysis';
import type { Track } from '../../build';
import { unlessRefused } from '../../core';
import { type Anchor, type Design, overridesOf, type PlacedSupport, type SupportOverrides } from '../../design';
import { FORWARD, Frame, frameAt, LEFT, UP } from '../../geometry';
import { groundOf } from '../../site';
import { clashesOf, distanceOfAnchor, type Support, siteOf, supportsOf } from '../../structure';
import { madeAfresh } from './remaking';
import { withSupportChanges } from './saving';

/** A shape stretches and leans by less than these without being made again. */
const SAME_HEIGHT_M = 1;
const SAME_SINE = 0.1;

function frameOf(track: Track | null, anchor: Anchor | undefined): Frame | null {
  const distanceM = track && anchor ? distanceOfAnchor(sectionSpansOf(track), anchor) : null;
  return track && distanceM !== null ? frameAt(track.bones, distanceM, new Frame()) : null;
}

/**
 * `track` is the design's. `old` is the track before the edit, with the overrides as they were anchored on it, and
 * whether the edit moved anything that they could run into.
 */
export function withPlainShapesRemade(
  design: Design,
  track: Track,
  old: { track: Track | null; overrides: SupportOverrides; mayClash: boolean },
): Design {
  const ground = groundOf(design.site.terrain);
  const oldAnchors = new Map(old.overrides.placed.map(({ id, at }) => [id, at]));
  const isOutdated = ({ id, at, heightM }: PlacedSupport): boolean => {
    const [was, is] = [frameOf(old.track, oldAnchors.get(id)), frameOf(track, at)];
    if (!is) return false;
    // One on pasted track has only the height that it was saved at, which is the spine's.
    if (!was) return Math.abs(ground.clearanceOf(is.position) - heightM) > 2 * SAME_HEIGHT_M;
    const isTurned = [FORWARD, LEFT, UP].some((axis) => Math.abs(was.axis(axis).y - is.axis(axis).y) > SAME_SINE);
    return isTurned || Math.abs(ground.clearanceOf(is.position) - ground.clearanceOf(was.position)) > SAME_HEIGHT_M;
  };
  const plain = overridesOf(design).placed.filter(({ type, isReshaped }) => type && !isReshaped);
  const outdatedIds = new Set(plain.filter(isOutdated).map(({ id }) => id));
  const ids = old.mayClash ? new Set(plain.map(({ id }) => id)) : outdatedIds;
  if (ids.size === 0) return design;

  const sited = sitedTrackOf(design, track);
  const coasters = supportedTracksOf(sited);
  const scene = { site: siteOf(coasters, 0, sited), supports: supportsOf(coasters, sited)[0] };
  const clashCountOf = (support: Support): number => clashesOf(scene.site, support, scene.supports).length;
  const changes = scene.supports.flatMap((was) => {
    if (!ids.has(was.id)) return [];
    const mostClashes = clashCountOf(was) - (outdatedIds.has(was.id) ? 0 : 1);
    const is = mostClashes >= 0 && madeAfresh(scene, was, { type: was.type, side: was.side });
    return is && clashCountOf(is) <= mostClashes ? { was, is } : [];
  });
  if (changes.length === 0) return design;
  return unlessRefused(() => withSupportChanges(design, scene, changes)) ?? design;
}
