// Puts a palette piece of several sections in the place of others.
import { buildTrack } from '../../build';
import { InputError, roundTo } from '../../core';
import { changeSettings, type Design, hasStation, removeSections, returnIndex, sectionsOf } from '../../design';
import { insertPiece, type Placement } from '../pieces/addPiece';
import { consecutiveIndices } from '../reshape/pins';
import { closeCircuit } from './closeCircuit';

/** The start moves, so that the section with `count` after it ends where it did. */
function endingAsBefore(before: Design, replaced: Design, count: number): Design {
  const [wanted, end] = [before, replaced].map(
    ({ tracks: [design] }) =>
      buildTrack(design).track?.sections[design.sections.length - count - 1]?.exitFrame.position,
  );
  if (!wanted || !end) return replaced;
  const { xM, yM, zM } = replaced.tracks[0].start;
  const shift = wanted.clone().sub(end);
  const start = { xM: roundTo(xM + shift.x, 6), yM: roundTo(yM + shift.y, 6), zM: roundTo(zM + shift.z, 6) };
  return changeSettings(replaced, 'start', start);
}

function withFreshReturn(design: Design): Design {
  try {
    return closeCircuit(design).design;
  } catch (error) {
    if (error instanceof InputError) return design;
    throw error;
  }
}

/**
 * Such a piece is too long to be bent into a gap, so the track after it moves on, as it does when one is added. In the
 * place of the first station it grows backwards instead, and the return is laid afresh.
 */
export function replaceWithAssembly(
  design: Design,
  ids: readonly string[],
  placement: Pick<Placement, 'piece' | 'pullG'>,
): Design {
  const sections = sectionsOf(design);
  const { first, last } = consecutiveIndices(design, ids);
  const replaced = removeSections(insertPiece(design, { ...placement, side: 'right', index: first }), ids);
  const stationAt = sections.findIndex(hasStation);
  if (stationAt < first || stationAt > last) return replaced;
  const moved = endingAsBefore(design, replaced, sections.length - last - 1);
  return returnIndex(sections) < sections.length ? withFreshReturn(moved) : moved;
}
