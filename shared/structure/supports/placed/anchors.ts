// Between a distance along the rails and an anchor, which moves with its section.
import { clamp, roundTo, wrap } from '../../../core';
import type { Anchor } from '../../../design';
import { type Bones, sectionAt, segmentAt } from '../../../geometry';
import { inside } from '../../rails/occupiedSpans';
import type { SupportedTrack } from '../support';

type Sections = SupportedTrack['sections'];

export function anchorAt(sections: Sections, distanceM: number): Anchor {
  const { id, startM } = sectionAt(sections, distanceM);
  return { sectionId: id, distanceM: roundTo(distanceM - startM, 4) };
}

/** One past the end of its section is at that end. Null if the section could not be built. */
export function distanceOfAnchor(sections: Sections, { sectionId, distanceM }: Anchor): number | null {
  const index = sections.findIndex(({ id }) => id === sectionId);
  if (index < 0) return null;
  return clamp(sections[index].startM + distanceM, sections[index - 1]?.endM ?? 0, inside(sections[index]).endM);
}

/** So far on from a place: round a plain circuit, and otherwise no farther than the end of those rails. */
export function distancePast(bones: Bones, fromM: number, alongM: number): number {
  if (bones.isClosed && !bones.routing) return wrap(fromM + alongM, bones.lengthM);
  const { startM, endM } = inside(segmentAt(bones, fromM));
  return clamp(fromM + alongM, startM, endM);
}
