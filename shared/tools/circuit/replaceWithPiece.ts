// Puts a piece from the palette in the place of some sections, and leaves the track after them where it is.

import { sum } from 'd3-array';
import { rideTrack } from '../../analysis';
import type { BuiltSection } from '../../build';
import { buildTrack, TrackBuilder } from '../../build';
import { InputError, roundTo, toDegrees } from '../../core';
import type { Design } from '../../design';
import {
  changeSection,
  fieldsOf,
  hasStation,
  isJunction,
  lineTo,
  removeSections,
  returnIndex,
  sectionsOf,
  slackSectionsBefore,
} from '../../design';
import { groundOf } from '../../site';
import { intrusionsBeyond } from '../checks/clearance';
import { excessBeyond } from '../checks/comfort';
import { checkArePlain } from '../checks/plainSections';
import { PALETTE, type PieceName } from '../palette/palette';
import { isAssembly } from '../palette/piece';
import { insertPiece } from '../pieces/addPiece';
import { withTurnBackPins } from '../pinning/turnBackPins';
import { consecutiveIndices, pinSections } from '../reshape/pins';
import { joinGap } from './joinGap';
import { CLASH_COST, COMFORT, STALL_COST } from './openEnd';
import { replaceWithAssembly } from './replaceWithAssembly';

/** An error of a radian in direction takes about this much track to correct. */
const TURN_COST_M = 40;
/** How much better, in g, the ride must be with a connector for one to be added. */
const CONNECTOR_COST = 0.3;
/** The palette sizes a piece for the speed, and a smaller one may suit the gap better. */
const SCALES = [1, 0.8, 0.6, 0.4];
const SIZE_KEYS = ['heightM', 'lengthM', 'radiusM'];

/** `index` is that of the piece's last section. */
function missM({ tracks: [design] }: Design, index: number, { exitFrame: wanted }: BuiltSection): number {
  const sections = design.sections.map((section, at) => ({
    ...section,
    isSlack: at < index ? section.isSlack : undefined,
  }));
  const builder = new TrackBuilder(design);
  builder.addAll(sections, index + 1);
  const exit = builder.finish()?.sections[index]?.exitFrame;
  if (!exit) return Infinity;
  return exit.position.distanceTo(wanted.position) + TURN_COST_M * exit.orientation.angleTo(wanted.orientation);
}

/** With those of the values that the section at `index` has fields for, and that are in their ranges. */
function withValues(design: Design, index: number, values: Record<string, number>): Design {
  const { id } = sectionsOf(design)[index];
  const fields = fieldsOf(sectionsOf(design)[index]);
  const rounded = Object.entries(values).map(([key, value]) => [key, roundTo(value, 1) + 0] as const);
  const allowed = rounded.filter(([key, value]) => fields[key]?.schema.safeParse(value).success);
  return changeSection(design, id, Object.fromEntries(allowed));
}

/** The piece at `index`, turning as far as the track that it replaces did, and leaving at the same slope. */
function aimedLike(design: Design, index: number, replaced: BuiltSection[]): Design {
  const turnRad = sum(replaced, (each) => each.exitAttitude.headingRad - each.entryAttitude.headingRad);
  return withValues(design, index, {
    turnDeg: toDegrees('side' in sectionsOf(design)[index] ? Math.abs(turnRad) : turnRad),
    exitPitchDeg: toDegrees(replaced[replaced.length - 1].exitAttitude.pitchRad),
  });
}

function scaled(design: Design, index: number, scale: number): Design {
  const sizes = Object.entries(sectionsOf(design)[index]).filter(([key]) => SIZE_KEYS.includes(key));
  return withValues(design, index, Object.fromEntries(sizes.map(([key, sizeM]) => [key, scale * sizeM])));
}

/** Roughly in g. */
function rideCost({ tracks: [design], site }: Design, fromM: number): number {
  const { track, problem } = buildTrack(design);
  if (!track) return Infinity;
  const report = rideTrack(design, track, problem, { endsAtRollback: true, operation: { trains: 1 } });
  const { lowestM } = intrusionsBeyond(track.bones, design.train.heartlineM, fromM, groundOf(site.terrain));
  const faults = (report.run.outcome === 'completed' ? 0 : STALL_COST) + (lowestM < 0 ? CLASH_COST : 0);
  return faults + excessBeyond(report, fromM, COMFORT);
}

/** Built from the pin before, so that a fault further back does not hide one here. */
function canBendTo({ tracks: [design] }: Design, index: number): boolean {
  const upToPin = design.sections.slice(0, index + 1);
  // Track with junctions makes sense only from its start.
  const isPlain = !upToPin.some(isJunction);
  const from = upToPin.findLastIndex(({ pin }, at) => at === 0 || (isPlain && pin && at < index));
  const { track, problem } = buildTrack({ ...design, sections: upToPin.slice(from) });
  return track !== null && (!problem || problem.sectionId === upToPin[index].id);
}

/** The piece may bend to meet the pinned section at `index`, or a connector may join the two. */
function waysToMeet(design: Design, index: number, fromM: number): { design: Design; cost: number }[] {
  const bent = changeSection(design, sectionsOf(design)[index - 1].id, { isSlack: true });
  const joined = joinGap(design, index);
  return [
    ...(canBendTo(bent, index) ? [{ design: bent, cost: rideCost(bent, fromM) }] : []),
    ...(joined ? [{ design: joined, cost: rideCost(joined, fromM) + CONNECTOR_COST }] : []),
  ];
}

export function replaceWithPiece(design: Design, ids: readonly string[], piece: PieceName, pullG?: number): Design {
  const sections = sectionsOf(design);
  const { first, last } = consecutiveIndices(design, ids);
  checkArePlain(design, ids);
  if (last >= returnIndex(sections))
    throw new InputError('The return is what closes the circuit. Add the piece before it instead.');
  if (isAssembly(PALETTE[piece])) return replaceWithAssembly(design, ids, { piece, pullG });
  const replaced = buildTrack(design.tracks[0]).track?.sections.slice(first, last + 1) ?? [];
  const isBuilt = replaced.length === last - first + 1;
  const next = sections.at(last + 1);
  // No pin is needed before a connector or a return, which are solved afresh, or before the station, where the start
  // moves.
  const isLeadIn =
    lineTo(sections, Math.max(0, sections.findIndex(hasStation))).includes(last) &&
    !next?.pin &&
    sections.at(-1)?.isSlack !== true;
  const isHeld =
    isBuilt && next && !['connector', 'branchEnd'].includes(next.kind) && last + 1 < returnIndex(sections) && !isLeadIn;

  const pinned = isHeld ? pinSections(design, [next.id]) : design;
  // Slack further back would otherwise bend to make room for the piece.
  const isAfterSlack = isHeld && first > 0 && slackSectionsBefore(sections, first).some(({ isSlack }) => isSlack);
  const held = isAfterSlack ? pinSections(pinned, [sections[first].id]) : pinned;
  // The piece goes in before the old sections go, so that it gets an id of its own.
  const versions = (['right', 'left'] as const).flatMap((side) => {
    const added = removeSections(insertPiece(held, { piece, side, index: first, pullG }), ids);
    const section = sectionsOf(added)[first];
    const placed = withTurnBackPins(changeSection(added, section.id, { pin: sectionsOf(held)[first].pin }));
    return isBuilt ? [placed, aimedLike(placed, first, replaced)] : [placed];
  });
  if (!isBuilt) return versions[0];
  const end = last + sectionsOf(versions[0]).length - sections.length;
  const nearestAt = (scale: number): Design => {
    const sized = scale === 1 ? versions : versions.map((version) => scaled(version, first, scale));
    const missesM = sized.map((version) => roundTo(missM(version, end, replaced[replaced.length - 1]), 2));
    return sized[missesM.indexOf(Math.min(...missesM))];
  };
  if (!isHeld) return nearestAt(1);

  const fromM = replaced[0].startM;
  const goodEnough = rideCost(design, fromM) + CONNECTOR_COST;
  let best: { design: Design; cost: number } | null = null;
  for (const scale of SCALES) {
    for (const way of waysToMeet(nearestAt(scale), end + 1, fromM)) {
      const cost = way.cost + Math.abs(1 - scale);
      if (!best || cost < best.cost) best = { ...way, cost };
    }
    if (best && best.cost <= goodEnough) break;
  }
  if (best) return best.design;
  throw new InputError('No smooth way was found from the end of that piece to the track after it. Try another.');
}
