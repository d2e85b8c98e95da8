// Puts a palette piece of several sections in the place of others.
import { isAboutTrains, rideDesign, surroundingsOf } from '../../analysis';
import { buildTrack } from '../../build';
import { InputError, roundTo, toDegrees, toRadians, unwrapAngle } from '../../core';
import {
  changeSettings,
  createSection,
  type Design,
  hasStation,
  insertSections,
  removeSections,
  returnIndex,
  sectionsOf,
} from '../../design';
import { isSerious } from '../checks/newFault';
import { tyres } from '../palette/leadTrack';
import { insertPiece, type Placement } from '../pieces/addPiece';
import { consecutiveIndices } from '../reshape/pins';
import { closeCircuit } from './closeCircuit';
import { hasOnlyBrakes } from './returnBrakes';

/** Where the ride lies behind its station, the piece comes in from one side, by a curve of one of these turns. */
const SWINGS_DEG = [0, 90, -90, 135, -135];
const SWING_RADIUS_M = 13;
const MOST_CLOSED = 3;

interface Way {
  design: Design;
  faults: number;
}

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

/** A return that has more than brakes on it is the user's own work, and is kept. */
function withoutPlainReturn(design: Design): Design {
  const home = sectionsOf(design).slice(returnIndex(sectionsOf(design)));
  return home.every((section) => section.kind === 'connector' && hasOnlyBrakes(section))
    ? removeSections(
        design,
        home.map(({ id }) => id),
      )
    : design;
}

function withFreshReturn(design: Design): Design {
  try {
    return closeCircuit(withoutPlainReturn(design)).design;
  } catch (error) {
    if (error instanceof InputError) return design;
    throw error;
  }
}

/** A curve goes before the last `count` sections, and the start turns so that they head as they did. */
function swungAside(design: Design, count: number, turnDeg: number): Design {
  if (turnDeg === 0) return design;
  const lengthM = Math.round(SWING_RADIUS_M * toRadians(Math.abs(turnDeg)));
  const curve = createSection('curve', { name: 'To the ride', lengthM, turnDeg, devices: [tyres()] });
  const headingDeg = roundTo(toDegrees(unwrapAngle(toRadians(design.tracks[0].start.headingDeg - turnDeg), 0)), 6);
  return changeSettings(insertSections(design, sectionsOf(design).length - count, [curve]), 'start', { headingDeg });
}

/** As designed, which is quick and shows every clash. */
const faultCountOf = (design: Design): number =>
  rideDesign(design.tracks[0], surroundingsOf(design)).summary.findings.filter(
    (finding) => isSerious(finding) && !isAboutTrains(finding),
  ).length;

/** Those with no more than `known` faults come first, in their own order, and then the rest from the best. */
function* ranked(ways: Design[], known: number): Generator<Way> {
  const faulty: Way[] = [];
  for (const design of ways) {
    const faults = faultCountOf(withoutPlainReturn(design));
    if (faults <= known) yield { design, faults };
    else faulty.push({ design, faults });
  }
  yield* faulty.sort((one, other) => one.faults - other.faults);
}

/** The first way that adds no fault to `before`, or else the best. A return is sought only for the clearest few. */
function clearestOf(ways: Design[], before: Design): Design {
  const isCircuit = returnIndex(sectionsOf(before)) < sectionsOf(before).length;
  const known = faultCountOf(before);
  let best: Way = { design: ways[0], faults: Infinity };
  let closed = 0;
  for (const way of ranked(ways, known)) {
    if (!isCircuit) return way.design;
    if (way.faults >= best.faults) break;
    const design = withFreshReturn(way.design);
    const faults = faultCountOf(design);
    if (faults < best.faults) best = { design, faults };
    if (faults <= known || ++closed === MOST_CLOSED) break;
  }
  return best.design;
}

/**
 * Such a piece is too long to be bent into a gap, so the track after it moves on, as it does when one is added. In the
 * place of the first station it grows backwards instead, to whichever side has room, and the return is laid afresh.
 */
export function replaceWithAssembly(
  design: Design,
  ids: readonly string[],
  placement: Pick<Placement, 'piece' | 'pullG'>,
): Design {
  const sections = sectionsOf(design);
  const { first, last } = consecutiveIndices(design, ids);
  const replacedOn = (side: Placement['side']): Design =>
    removeSections(insertPiece(design, { ...placement, side, index: first }), ids);
  const stationAt = sections.findIndex(hasStation);
  if (stationAt < first || stationAt > last) return replacedOn('right');
  const count = sections.length - last - 1;
  const sides = [replacedOn('right'), replacedOn('left')];
  const ways = SWINGS_DEG.flatMap((turnDeg) =>
    sides.map((replaced) => endingAsBefore(design, swungAside(replaced, count, turnDeg), count)),
  );
  return clearestOf(ways, design);
}
