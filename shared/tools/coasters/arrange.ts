// New coasters, each placed clear of the rest. The new one comes first in the result.
import { Vector3 } from 'three';
import { InputError, MAX_COASTERS } from '../../core';
import type { Design } from '../../design';
import {
  addCoasters,
  createDesign,
  inOtherColours,
  moveCoaster,
  placeCoaster,
  removeCoaster,
  rightOf,
  withCoasters,
  withFirst,
  withOwnDispatchGroups,
} from '../../design';
import { groundOf } from '../../site';
import { mirrorImageOf } from './mirrorImage';
import { extentAlong, outlineOf, riseOver, shiftClearOf } from './roomBeside';

/** Moves the first `count` coasters. */
function allMoved(design: Design, count: number, shift: Vector3): Design {
  const moved = design.tracks.map((coaster, index) =>
    index < count ? moveCoaster(withFirst(design, index), shift).tracks[0] : coaster,
  );
  return withCoasters(design, moved);
}

/** The coasters of `source` keep their places among themselves. */
function addedBeside(design: Design, source: Design, firstShift = new Vector3()): Design {
  if (design.tracks.length + source.tracks.length > MAX_COASTERS) {
    const counts = `This one has ${design.tracks.length}, and ${source.tracks.length} would be added`;
    throw new InputError(`A design can have at most ${MAX_COASTERS} coasters. ${counts}.`);
  }
  // Added first, since that gives them the ids under which their tracks are kept.
  const joined = addCoasters(design, source);
  const places = joined.tracks.slice(0, source.tracks.length).flatMap(outlineOf);
  const shifted = places.map((place) => place.clone().add(firstShift));
  const shift = shiftClearOf(design, shifted, design.tracks[0].start.headingDeg).add(firstShift);
  shift.y = riseOver(groundOf(design.site.terrain), places, shift, groundOf(source.site.terrain));
  return allMoved(joined, source.tracks.length, shift);
}

export function addBlankCoaster(design: Design): Design {
  const { xM, zM, headingDeg } = design.tracks[0].start;
  const blank = createDesign(`Coaster ${design.tracks.length + 1}`);
  const [coaster] = placeCoaster(blank, { xM, zM, headingDeg }).tracks;
  return addedBeside(design, withCoasters(blank, [{ ...coaster, look: inOtherColours(coaster.look, design) }]));
}

/** Of the first coaster, in other colours and without its cameras and sensors. */
export function duplicateCoaster(design: Design, isMirrored: boolean): Design {
  const [original] = (isMirrored ? mirrorImageOf(design) : design).tracks;
  const copy = { ...original, look: inOtherColours(original.look, design) };
  return addedBeside(design, { ...withCoasters(design, [copy]), instruments: undefined });
}

const startOf = ({ tracks: [{ start }] }: Design): Vector3 => new Vector3(start.xM, 0, start.zM);

function inPlaceOfBlank(design: Design, source: Design): Design {
  const [ground, was] = [design, source].map(({ site }) => groundOf(site.terrain));
  const riseM = riseOver(ground, source.tracks.flatMap(outlineOf), new Vector3(), was);
  const raised = allMoved(source, source.tracks.length, new Vector3(0, riseM, 0));
  return removeCoaster(addCoasters(design, raised), design.tracks[0].id);
}

/** All the coasters of another design, without its site. They take the place of a lone coaster that has no track. */
export function insertCoasters(design: Design, other: Design): Design {
  const [first] = design.tracks;
  if (design.tracks.length === 1 && first.sections.length === 0 && !first.isLocked)
    return inPlaceOfBlank(design, other);
  const source = withOwnDispatchGroups(other, design);
  return addedBeside(design, source, startOf(design).sub(startOf(source)));
}

/** The mirror image of the first coaster, on the same strip of ground. */
export function mirrorInPlace(design: Design): Design {
  const right = rightOf(design.tracks[0].start.headingDeg);
  const [leftM, rightM] = extentAlong(outlineOf(design.tracks[0]), right);
  return moveCoaster(
    mirrorImageOf(design),
    right.clone().multiplyScalar(leftM + rightM - 2 * startOf(design).dot(right)),
  );
}
